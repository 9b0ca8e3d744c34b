"""A room's config and policy from a game's name and keyword options."""

import os
from pathlib import Path
from typing import Any

from parlour import v1
from parlour._connection import Connection

GAMES = [field.name for field in v1.RoomConfig.DESCRIPTOR.oneofs_by_name["game"].fields]
POLICY_OPTIONS = [field.name for field in v1.RoomPolicy.DESCRIPTOR.fields]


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
    set_options([config, getattr(config, game)], options, f"A {game} room")
    return config


def option_paths(game: str, options: dict[str, object]) -> list[str]:
    """The game and these options, as `changed_fields` names them."""
    common = v1.RoomConfig.DESCRIPTOR.fields_by_name
    return [game, *(name if name in common else f"{game}.{name}" for name in options)]


def room_policy(options: dict[str, object]) -> v1.RoomPolicy:
    policy = v1.RoomPolicy()
    set_options([policy], options, "A room's policy")
    return policy


def own_puzzles(connection: Connection, puzzles: Any) -> list[v1.CountdownPuzzle]:
    """Reads pairs of tiles and a target, or has the server read the file with this path."""
    if isinstance(puzzles, str | os.PathLike):
        return list(connection.call(v1.ReadPuzzlesRequest(file=Path(puzzles).read_bytes())).puzzles)
    try:
        return [v1.CountdownPuzzle(tiles=tiles, target=target) for tiles, target in puzzles]
    except (TypeError, ValueError):
        raise TypeError(
            f"puzzles is a file's path, or a list such as [((6, 11, 2), 68)], not {puzzles!r}."
        ) from None


def alert_destination(to: str | None) -> v1.AlertDestination:
    if to is None:
        return v1.AlertDestination()
    if not isinstance(to, str):
        raise TypeError(f"Alerts go to a number like '+44 7700 900123' or a topic, not {to!r}.")
    to = to.strip()
    # A number that lacks its + is still no topic, and the server says what is wrong with it.
    is_phone = to.startswith("+") or not to.strip("0123456789 -()")
    return v1.AlertDestination(phone=to) if is_phone else v1.AlertDestination(topic=to)


def set_options(owners: list[Any], options: dict[str, object], what: str) -> None:
    fields = {
        field.name: (owner, field)
        for owner in owners
        for field in owner.DESCRIPTOR.fields
        if field.message_type is None
    }
    for option, value in options.items():
        if option not in fields:
            raise TypeError(f"{what} has no option {option!r}. It has {', '.join(fields)}.")
        owner, field = fields[option]
        if field.enum_type is not None:
            value = enum_value(field.enum_type, option, value)
        try:
            setattr(owner, option, value)
        except (TypeError, ValueError) as error:
            raise type(error)(f"{option} cannot be {value!r}: {error}") from None
