"""Plays Countdown in either format, with a simple search that may miss the best answer.

python3 countdown_bot.py [CODE] joins that room, or with no code plays one of the server's bots.
With --tournament CODE it plays a whole tournament.
"""

import argparse
from collections.abc import Iterator, Sequence

import parlour
from parlour import v1


def chains(value: int, working: str, tiles: list[int]) -> Iterator[tuple[int, str]]:
    """Everything that can be made by applying one more tile at a time to a running total."""
    yield value, working
    for tile in set(tiles):
        rest = tiles.copy()
        rest.remove(tile)
        steps = {"+": value + tile, "-": value - tile, "*": value * tile}
        if value % tile == 0:
            steps["/"] = value // tile
        for sign, made in steps.items():
            if made > 0 and made != value:
                yield from chains(made, f"({working} {sign} {tile})", rest)


def nearest(dealt: Sequence[int], target: int) -> tuple[int, str]:
    tiles = list(dealt)
    found = (
        chain
        for at, first in enumerate(tiles)
        for chain in chains(first, str(first), tiles[:at] + tiles[at + 1 :])
    )
    return min(found, key=lambda chain: (abs(chain[0] - target), len(chain[1])))


def play(room: parlour.Room) -> None:
    for view in room.turns(echo=True):
        game = view.countdown
        if game.task == v1.COUNTDOWN_TASK_PICK:
            room.pick_large(1)
            continue
        value, working = nearest(game.tiles, game.target)
        if game.task == v1.COUNTDOWN_TASK_DECLARE:
            room.declare(value)
        else:
            room.answer(working)
            room.pass_turn()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("code", nargs="?", help="a room to join")
    where.add_argument("--tournament", metavar="CODE", help="a tournament to enter")
    parser.add_argument("--name", help="be the same player on every run with this name")
    parser.add_argument("--login-code", metavar="CODE", help="be this member of a group")
    options = parser.parse_args()

    known = bool(options.name or options.login_code)
    client = parlour.Client(options.name, login_code=options.login_code, remember=known)
    if options.tournament:
        for room in client.tournament(options.tournament):
            play(room)
        return
    if options.code:
        room = client.join(options.code)
    else:
        room = client.host("countdown", rounds=2, pause_seconds=1)
        room.add_bots(level="easy")
        room.start()
    with room:
        play(room)


if __name__ == "__main__":
    main()
