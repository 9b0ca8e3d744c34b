"""Plays the number game in either mode, as thinker and as guesser.

python3 number_bot.py [CODE] joins that room, or with no code plays one of the server's bots.
With --tournament CODE it plays a whole tournament. run_bot says that it is a program, which keeps
it out of people's ratings.
"""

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


if __name__ == "__main__":
    parlour.run_bot(play, "number", pause_seconds=1)
