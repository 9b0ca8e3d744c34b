"""The command line of a bot: where it plays, and as whom."""

import argparse
import sys
from collections.abc import Callable
from typing import Any

from parlour._client import Client
from parlour._room import Room


def run_bot(play: Callable[[Room], None], game: str, **options: Any) -> None:
    """Calls `play` with the room, or each room of the tournament, that the command line names.

    If it names neither, this hosts `game` with `options`, against one of the server's bots.
    """
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("code", nargs="?", help="a room to join")
    where.add_argument("--tournament", metavar="CODE", help="a tournament to enter")
    parser.add_argument("--name", help="be the same player on every run with this name")
    parser.add_argument("--login-code", metavar="CODE", help="be this member of a group")
    asked = parser.parse_args()

    known = bool(asked.name or asked.login_code)
    client = Client(asked.name, login_code=asked.login_code, remember=known)
    if asked.tournament:
        for room in client.tournament(asked.tournament):
            play(room)
        return
    with client.join(asked.code) if asked.code else client.host(game, **options) as room:
        if not asked.code:
            room.add_bots(level="easy")
            room.start()
        play(room)
