"""A room's config from a game's name and keyword options."""

from typing import Any

from parlour import v1

GAMES = [field.name for field in v1.RoomConfig.DESCRIPTOR.oneofs_by_name["game"].fields]


def enum_value(enum: Any, option: str, value: object) -> Any:
    """Takes the API's own value, or its last words as in the docs, such as "higher_lower"."""
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    numbers = {each.name.removeprefix(prefix).lower(): int(each.number) for each in enum.values[1:]}
    if type(value) is int and value in enum.values_by_number:
        return value
    word = str(value).lower().replace("-", "_").removeprefix(prefix.lower())
    if not isinstance(value, str) or word not in numbers:
        raise ValueError(f"{option} is one of {', '.join(map(repr, numbers))}, not {value!r}.")
    return numbers[word]


def room_config(game: str, options: dict[str, object]) -> v1.RoomConfig:
    if game not in GAMES:
        raise ValueError(f"The game is one of {', '.join(map(repr, GAMES))}, not {game!r}.")
    config = v1.RoomConfig()
    getattr(config, game).SetInParent()
    fields = {
        field.name: (owner, field)
        for owner in (config, getattr(config, game))
        for field in owner.DESCRIPTOR.fields
        if field.message_type is None
    }
    for option, value in options.items():
        if option not in fields:
            raise TypeError(f"A {game} room has no option {option!r}. It has {', '.join(fields)}.")
        owner, field = fields[option]
        if field.enum_type is not None:
            value = enum_value(field.enum_type, option, value)
        try:
            setattr(owner, option, value)
        except (TypeError, ValueError) as error:
            raise type(error)(f"{option} cannot be {value!r}: {error}") from None
    return config
