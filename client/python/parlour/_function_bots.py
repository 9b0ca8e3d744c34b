"""Turns a student's one function into moves.

Views and moves are in the API's JSON form, so that the page /code can use this without Protobuf.
"""

import random
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from parlour._combinations import Combination, Shape
from parlour._errors import ParlourError

Json: TypeAlias = dict[str, Any]


class LockRules(NamedTuple):
    """A lock of `digits` digits, each below `symbols`. If `distinct`, no digit appears twice."""

    digits: int
    symbols: int
    distinct: bool = False

    def random_combination(self) -> tuple[int, ...]:
        """Any combination that the lock may have."""
        keys = range(self.symbols)
        if self.distinct:
            return tuple(random.sample(keys, self.digits))
        return tuple(random.choices(keys, k=self.digits))


def count_pegs(tried: Sequence[int], combination: Sequence[int]) -> tuple[int, int]:
    """How many digits are exact, and how many more are misplaced."""
    exact = sum(one == other for one, other in zip(tried, combination, strict=False))
    shared = sum(min(tried.count(digit), combination.count(digit)) for digit in set(tried))
    return exact, shared - exact


class Try(NamedTuple):
    """A try that did not open the lock.

    digits     What was tried.
    exact      How many of them are in the right place. None if the lock gives no clues.
    misplaced  How many more belong in another place. None if the lock gives no clues.
    clues      If the lock gives a clue on each digit: "exact", "misplaced" or "absent" for each.
    """

    digits: tuple[int, ...]
    exact: int | None = None
    misplaced: int | None = None
    clues: tuple[str, ...] = ()

    def fits(self, combination: Sequence[int]) -> bool:
        """Whether a lock with this combination would have given the same pegs."""
        if self.exact is None:
            return tuple(combination) != self.digits
        return count_pegs(self.digits, combination) == (self.exact, self.misplaced)


NextTry: TypeAlias = Callable[[list[Try], LockRules], Combination | None]
Solver: TypeAlias = Callable[[list[int], int], str | None]


class Bot(Protocol):
    game: str

    def moves(self, room: Json) -> list[Json]:
        """The moves to make on this view of a room, in order. Empty if the bot has no task."""
        ...


def ask_for_try(next_try: NextTry, tries: Collection[Try], lock: LockRules) -> list[int] | None:
    chosen = next_try(list(tries), lock)
    if chosen is None and not tries:
        raise ParlourError("Your function gave no first try. Is its `return` missing?")
    try:
        return None if chosen is None else list(Shape(lock.digits, lock.symbols).read(chosen))
    except (TypeError, ValueError) as error:
        raise ParlourError(f"Your function returned {chosen!r}. {error}") from None


def read_try(guess: Json) -> Try:
    clues = tuple(clue.removeprefix("DIGIT_CLUE_").lower() for clue in guess.get("clues", ()))
    return Try(tuple(guess.get("digits", ())), guess.get("exact"), guess.get("misplaced"), clues)


class LockBot:
    game = "lock"

    def __init__(self, next_try: NextTry) -> None:
        self._next_try = next_try
        self._round: tuple[str, int] | None = None
        self._tries: dict[Try, None] = {}  # In order. A view has only the latest 50.
        self._next_count = 0  # The function has been called with every smaller number of tries.

    def moves(self, room: Json) -> list[Json]:
        view, options = room["lock"], room["config"]["lock"]
        lock = LockRules(options["digits"], options["symbols"], options.get("distinct", False))
        if view.get("waiting"):
            return [{"allow": {"attempts": 0}}]
        if view.get("task") == "LOCK_TASK_CHOOSE":
            return [{"choose": {"digits": list(lock.random_combination())}}]
        if view.get("task") != "LOCK_TASK_CRACK":
            return []
        if options.get("practice"):
            raise ParlourError("A bot cannot play in a practice room. Use ComboLock.join().")
        tries = self._tries_in(room)
        # A function that keeps notes must also see the tries of an earlier run or another player.
        for count in range(self._next_count, len(tries)):
            self._next_try(tries[:count], lock)
        self._next_count = len(tries) + 1
        digits = ask_for_try(self._next_try, tries, lock)
        if digits is None:
            return [{"giveUp": {}}]
        if options.get("keypadOnly"):
            return [{"clear": {}}, *({"enter": digit} for digit in digits), {"tryOpen": {}}]
        return [{"attempt": {"digits": digits}}]

    def _tries_in(self, room: Json) -> list[Try]:
        if self._round != (room["id"], room["round"]):
            self._round, self._tries, self._next_count = (room["id"], room["round"]), {}, 0
        view = room["lock"]
        own = next(lock for lock in view["locks"] if lock["number"] == view["ownLock"])
        self._tries.update(dict.fromkeys(map(read_try, own.get("board", ()))))
        return list(self._tries)


class CountdownBot:
    game = "countdown"

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._solved: dict[tuple[int, ...], str | None] = {}

    def moves(self, room: Json) -> list[Json]:
        view = room["countdown"]
        task = view.get("task")
        if task is None:
            return []
        if task == "COUNTDOWN_TASK_PICK":
            return [{"pickLarge": 1}]
        working = self._working(view["tiles"], view["target"])
        if working is None:
            return [{"passTurn": {}}]
        if task == "COUNTDOWN_TASK_DECLARE":
            # The student's own function wrote this text.
            return [{"declare": round(eval(working, {"__builtins__": {}}))}]
        return [{"answer": working}, {"passTurn": {}}]

    def _working(self, tiles: list[int], target: int) -> str | None:
        """Asks once for each puzzle, so that the working is that of the declared number."""
        puzzle = (*tiles, target)
        if puzzle not in self._solved:
            working = self._solver(list(tiles), target)
            if working is not None and not isinstance(working, str):
                raise ParlourError(
                    f"Your function returned {working!r}. Return text, such as '6 * 11 + 2'."
                )
            self._solved = {puzzle: working}
        return self._solved[puzzle]
