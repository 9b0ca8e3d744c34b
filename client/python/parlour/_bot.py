"""The command line of a bot: where it plays, and as whom."""

import argparse
import sys
from collections.abc import Callable
from typing import Any

from google.protobuf import json_format

from parlour import _host, v1
from parlour._client import Client
from parlour._function_bots import Bot
from parlour._room import Room

# Against the server's bot, each game is short.
TRIAL_OPTIONS: dict[str, dict[str, Any]] = {
    "lock": {"house": True, "rounds": 1},
    "countdown": {"rounds": 2, "pause_seconds": 1},
}


def read_command_line() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("code", nargs="?", help="a room to join")
    where.add_argument("--tournament", metavar="CODE", help="a tournament to enter")
    where.add_argument("--contest", metavar="ID", help="a contest of your group")
    parser.add_argument("--server", metavar="HOST[:PORT]", help="if not that of PARLOUR_SERVER")
    parser.add_argument("--name", help="be the same player on every run with this name")
    parser.add_argument("--login-code", metavar="CODE", help="be this member of a group")
    asked = parser.parse_args()
    if asked.contest and not asked.login_code:
        parser.error("--contest needs --login-code, with the passcode on your slip")
    return asked


def run_bot(play: Callable[[Room], None], game: str, **options: Any) -> None:
    """Calls `play` with the room that the command line names, or each of a tournament or contest.

    If it names none, this hosts `game` with `options`, against one of the server's bots. The bot
    says that it is a program, which keeps it out of people's ratings.
    """
    asked = read_command_line()
    known = bool(asked.name or asked.login_code)
    client = Client(
        asked.name, server=asked.server, login_code=asked.login_code, remember=known, program=True
    )
    if asked.contest:
        for room in client.assignment(asked.contest):
            play(room)
        print(contest_result(client, asked.contest))
    elif asked.tournament:
        for room in client.tournament(asked.tournament):
            play(room)
    else:
        with client.join(asked.code) if asked.code else client.host(game, **options) as room:
            if not asked.code:
                room.add_bots(level="easy")
                room.start()
            play(room)


def contest_result(client: Client, contest: str) -> str:
    table = client.call(v1.GetAssignmentRequest(assignment=contest))
    own = next(row.attempts for row in table.rows if row.player.id == client.player.id)
    best = table.assignment.best_strategy
    return (
        f"Your mean is {own.mean:.2f} ± {own.margin:.2f} attempts at {own.locks} locks. "
        f"That of the best built-in strategy is {best.mean:.2f}."
    )


def run_function_bot(bot: Bot) -> None:
    run_bot(lambda room: play_with(bot, room), bot.game, **TRIAL_OPTIONS[bot.game])


def play_with(bot: Bot, room: Room) -> None:
    if not room.view.config.HasField(bot.game):  # type: ignore[arg-type, unused-ignore]
        raise ValueError(f"Room {room.code} is not playing {bot.game}.")
    in_contest = room.view.kind == v1.ROOM_KIND_ASSIGNMENT
    for view in room.turns(echo=not in_contest):
        if in_contest:
            _host.current.show_progress("Contest", view.match_round - 1, view.match_rounds)
        for move in bot.moves(json_format.MessageToDict(view)):
            request = json_format.ParseDict({bot.game: move}, v1.SubmitMoveRequest())
            if room.move(getattr(request, bot.game)) is None:
                break
    if in_contest:
        _host.current.show_progress("Contest", room.view.match_rounds, room.view.match_rounds)
