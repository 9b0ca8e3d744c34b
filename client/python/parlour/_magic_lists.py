"""The magic lists exercise: its five files, and a checker for the student's class."""

import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

NUMBERS = range(1, 32)
LISTS = [[number for number in NUMBERS if number & worth] for worth in (16, 8, 4, 2, 1)]
MISTYPED = ["maybe", "", "k"]
MOST_QUESTIONS = 50
MOST_PRINTED = 100_000


def write_lists(folder: Path) -> None:
    """Writes those of magicList1.txt to magicList5.txt that the folder lacks."""
    for place, numbers in enumerate(LISTS, start=1):
        file = folder / f"magicList{place}.txt"
        if not file.exists():
            file.write_text("".join(f"{number}\n" for number in numbers))


class Mistake(BaseException):
    """What the class got wrong. It is no Exception, so that the student's code lets it pass."""


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", text)]


def last_list_in(text: str) -> list[int] | None:
    printed = f" {' '.join(map(str, numbers_in(text)))} "
    at, numbers = max((printed.rfind(f" {' '.join(map(str, each))} "), each) for each in LISTS)
    return numbers if at >= 0 else None


class Screen(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MOST_PRINTED:
            raise Mistake("Your code kept printing. Does its loop ask for a new answer?")
        return super().write(text)


class Thinker(io.TextIOBase):
    """Standard input for one game. It answers about the list that was last printed."""

    def __init__(self, number: int, mistyped: list[str]) -> None:
        self.screen = Screen()
        self.answered: list[list[int]] = []
        self._number, self._mistyped = number, mistyped
        self._questions = 0

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        shown = last_list_in(self.screen.getvalue())
        self._questions += 1
        if shown is None:
            raise Mistake("checkList() asked for an answer before it had printed a whole list.")
        if self._questions > MOST_QUESTIONS:
            raise Mistake("checkList() kept asking, though it was given y or n.")
        if self._mistyped and len(self.answered) == 2:
            return f"{self._mistyped.pop()}\n"
        if shown not in self.answered:
            self.answered.append(shown)
        return "y\n" if self._number in shown else "n\n"


@contextmanager
def talking_to(thinker: Thinker) -> Iterator[None]:
    keyboard, sys.stdin = sys.stdin, thinker
    try:
        with redirect_stdout(thinker.screen):
            yield
    finally:
        sys.stdin = keyboard


def check_lists(make: Callable[[], Any]) -> None:
    with talking_to(Thinker(0, [])):
        guesser = make()
    for name in ("magicLists", "printAList", "checkList"):
        if not hasattr(guesser, name):
            raise Mistake(f"A NumberGuesser has no {name}.")
    lists = guesser.magicLists
    if not isinstance(lists, list | tuple) or len(lists) != len(LISTS):
        raise Mistake("magicLists should be a list of five lists, one for each file.")
    for place, (held, numbers) in enumerate(zip(lists, LISTS, strict=True)):
        if not isinstance(held, list | tuple) or numbers_in(" ".join(map(str, held))) != numbers:
            file = f"magicList{place + 1}.txt"
            raise Mistake(f"magicLists[{place}] should hold the 16 numbers of {file}: {held!r}")
        with talking_to(thinker := Thinker(0, [])):
            guesser.printAList(held)
        printed = thinker.screen.getvalue()
        rows = [row for row in map(numbers_in, printed.splitlines()) if len(row) > 1]
        if rows[-4:] != [numbers[start : start + 4] for start in range(0, 16, 4)]:
            what = f"It printed:\n{printed}" if printed else "It printed nothing."
            raise Mistake(f"printAList should print a list as four rows of four. {what}")


def check_game(make: Callable[[], Any], number: int, mistyped: list[str]) -> None:
    player = f"I thought of {number}" if number else "I answered n to every list"
    if mistyped:
        player += f", and typed {mistyped[0]!r} before my third answer"
    thinker = Thinker(number, mistyped.copy())
    try:
        with talking_to(thinker):
            total = make().checkList()
    except Mistake as mistake:
        raise Mistake(f"{player}. {mistake}") from None
    except Exception:
        print(f"{player}, and your code raised this error:")
        raise
    if type(total) is not int or total != number:
        raise Mistake(f"{player}. checkList() returned {total!r}, not {number}.")
    if len(thinker.answered) < len(LISTS):
        raise Mistake(f"{player}. checkList() got y or n for {len(thinker.answered)} of 5 lists.")


def check_guesser(guesser_class: Callable[[], Any]) -> bool:
    """Plays every number against your class NumberGuesser, and prints its first mistake.

    It also answers n to every list, which should give 0, and mistypes an answer, which should be
    asked for again. It returns whether all was right.
    """
    if not callable(guesser_class):
        raise TypeError("Give the class itself, with no brackets: check_guesser(NumberGuesser)")
    try:
        check_lists(guesser_class)
        for number in [*NUMBERS, 0]:
            check_game(guesser_class, number, [])
        for slip in MISTYPED:
            for number in (13, 18):  # One is in the third list, and one is not.
                check_game(guesser_class, number, [slip])
    except Mistake as mistake:
        print(f"Not yet. {mistake}")
        return False
    print("All right: the 31 numbers, n to every list, and mistyped answers.")
    return True
