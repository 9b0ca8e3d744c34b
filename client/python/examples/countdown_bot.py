"""Plays Countdown in either format, with a simple search that may miss the best answer.

python3 countdown_bot.py [CODE] joins that room, or with no code plays one of the server's bots.
With --tournament CODE it plays a whole tournament. run_bot says that it is a program, which keeps
it out of people's ratings.
"""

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


if __name__ == "__main__":
    parlour.run_bot(play, "countdown", rounds=2, pause_seconds=1)
