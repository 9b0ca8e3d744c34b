"""The calls with which a student's file ends. They need no server until a bot plays."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

from parlour import _host
from parlour._combinations import Shape, number_within
from parlour._function_bots import (
    CountdownBot,
    LockBot,
    LockRules,
    NextTry,
    Solver,
    Try,
    ask_for_try,
    count_pegs,
)
from parlour._host import Attempts

MOST_LOCKS = 10_000
PRACTICE_LIMIT = 50  # A contest's usual limit.

Item = TypeVar("Item")


def with_progress(label: str, items: Sequence[Item]) -> Iterator[Item]:
    for done, item in enumerate(items):
        _host.current.show_progress(label, done, len(items))
        yield item
    _host.current.show_progress(label, len(items), len(items))


def name_of(function: object) -> str:
    if not callable(function):
        raise TypeError(f"Give a function's name, with no brackets after it, not {function!r}.")
    return getattr(function, "__name__", "Yours")


def checked_shape(digits: int, symbols: int) -> Shape:
    return Shape(number_within(digits, 1, 12, "digits"), number_within(symbols, 2, 100, "symbols"))


def report(results: list[Attempts]) -> list[Attempts]:
    print(*results, sep="\n")
    _host.current.plot(results)
    return results


def blind_strategies(ranks: list[int], count: int) -> list[Attempts]:
    """The lab's three, for locks with these places among `count` combinations.

    The attempts of the two random ones are drawn from their exact distributions.
    """
    miss = math.log1p(-1 / count)
    independent = [1 + int(math.log1p(-random.random()) / miss) for _ in ranks]
    return [
        Attempts("Sequential (built in)", [rank + 1 for rank in ranks], (count + 1) / 2),
        Attempts("Shuffled (built in)", [random.randint(1, count) for _ in ranks], (count + 1) / 2),
        Attempts("Random (built in)", independent, count),
    ]


def practise(
    next_try: NextTry, *, locks: int = 100, digits: int = 4, symbols: int = 10
) -> list[Attempts]:
    """Has a lock bot crack random locks with pegs, with no server, and plots its attempts.

    `next_try` is as for play_lock(). A lock that it has not opened in 50 tries counts as 50.
    """
    name, shape = name_of(next_try), checked_shape(digits, symbols)
    lock = LockRules(shape.digits, shape.symbols)
    count = number_within(locks, 1, MOST_LOCKS, "locks")
    secrets = [lock.random_combination() for _ in range(count)]
    attempts = [attempts_at(secret, next_try, lock) for secret in with_progress(name, secrets)]
    if shut := attempts.count(PRACTICE_LIMIT):
        print(f"{shut} of the locks were given up or needed {PRACTICE_LIMIT} tries or more.")
    return report([Attempts(name, attempts)])


def attempts_at(secret: tuple[int, ...], next_try: NextTry, lock: LockRules) -> int:
    tries: dict[Try, None] = {}
    for attempt in range(1, PRACTICE_LIMIT):
        digits = ask_for_try(next_try, tries, lock)
        if digits is None:
            break
        if tuple(digits) == secret:
            return attempt
        tries[Try(tuple(digits), *count_pegs(digits, secret))] = None
    return PRACTICE_LIMIT


def play_lock(next_try: NextTry) -> None:
    """Plays the lock game with `next_try(tries, lock)`, which returns a try, or None to give up.

    `tries` is a list of the different tries so far, each a Try. `lock` is a LockRules. The page
    asks where to play. Elsewhere the command line says: run your file with --help. A bot plays as
    a program, so it is kept out of people's ratings.
    """
    name_of(next_try)
    _host.current.play(LockBot(next_try))


def play_countdown(solve: Solver) -> None:
    """Plays Countdown with `solve(tiles, target)`, which returns a sum, or None to pass.

    The sum is text as Python would write it, such as "6 * 11 + 2". The rest is as in play_lock().
    """
    name_of(solve)
    _host.current.play(CountdownBot(solve))
