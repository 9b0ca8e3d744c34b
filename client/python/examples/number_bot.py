"""Plays the number game in either mode, as thinker and as guesser.

python3 number_bot.py [CODE] joins that room, or with no code plays one of the server's bots.
With --tournament CODE it plays a whole tournament.
"""

import argparse
import random

import parlour
from parlour import v1


def possible(view: v1.Room) -> list[int]:
    """The numbers that fit the answered lists, allowing for the lies that the thinker may tell."""
    answered = [shown for shown in view.number.lists if shown.HasField("answer")]
    return [
        number
        for number in range(1, view.config.number.max + 1)
        if sum((number in shown.numbers) != shown.answer for shown in answered)
        <= view.config.number.lies
    ]


def play(room: parlour.Room) -> None:
    secrets: dict[int, int] = {}
    for view in room.turns(echo=True):
        game, options = view.number, view.config.number
        secret = secrets.setdefault(view.round, random.randint(1, options.max))
        if game.task == v1.NUMBER_TASK_CHOOSE:
            room.choose_number(secret)
        elif game.task == v1.NUMBER_TASK_ANSWER:
            room.answer_list(secret in game.lists[-1].numbers)
        elif options.mode == v1.NUMBER_MODE_HIGHER_LOWER:
            room.guess((game.low + game.high) // 2)
        elif len(numbers := possible(view)) == 1:
            room.guess(numbers[0])
        elif game.lists and game.lists[-1].HasField("answer"):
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
        room = client.host("number", pause_seconds=1)
        room.add_bots(level="easy")
        room.start()
    with room:
        play(room)


if __name__ == "__main__":
    main()
