"""Parses and checks digits and combinations, given as strings, ints or sequences."""

import operator
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice, product
from typing import Any, SupportsIndex, TypeAlias

Combination: TypeAlias = str | SupportsIndex | Iterable[SupportsIndex]

BATCH = 10_000  # The most combinations that the server takes in one move.
LARGEST_TABLE = 100_000
FROM_ASCII = bytes.maketrans(b"0123456789", bytes(range(10)))


def from_numpy(value: Any) -> Any:
    """Converts a NumPy value to a built-in type, and returns anything else unchanged."""
    return value.tolist() if hasattr(value, "tolist") else value


def whole_number(value: object, what: str) -> int:
    number = from_numpy(value)
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise TypeError(f"{what} must be an int, not the {type(number).__name__} {number!r}.")
    return operator.index(number)


def number_within(value: object, low: int, high: int, what: str) -> int:
    number = whole_number(value, what)
    if not low <= number <= high:
        raise ValueError(f"{what} must be from {low} to {high}, not {number}.")
    return number


def digits_of(combination: Any, symbols: int, length: int | None) -> list[Any]:
    """The digits of a string or a sequence, not yet checked against a lock.

    A string is split as at the console. `length` is None for a lock that has no length yet.
    """
    if isinstance(combination, str):
        # A dash is a minus sign if it comes first, or has a digit after it but none before it.
        if re.search(r"[^\d\s,-]|^\s*-|\D-\d", combination):
            raise ValueError(
                f"A combination is written in digits, such as '0042', not {combination!r}."
            )
        runs = re.findall(r"\d+", combination)
        if len(runs) > 1:  # "1 2 3 14" is out of range, not 12314, yet "00 42" is 0042.
            runs_are_digits = symbols > 10 or length in (None, len(runs))
        else:
            runs_are_digits = symbols > 10 and length == 1
        return [int(digit) for digit in (runs if runs_are_digits else "".join(runs))]
    if not isinstance(combination, Iterable) or isinstance(combination, Set | Mapping):
        raise TypeError(f"A combination is like '0042', (0, 0, 4, 2) or 42, not {combination!r}.")
    return list(combination)


@lru_cache(maxsize=4)
def every_combination(digits: int, symbols: int) -> list[bytes]:
    return list(map(bytes, product(range(symbols), repeat=digits)))


@dataclass(frozen=True)
class Shape:
    """The size of a lock. It reads combinations into bytes, one for each digit."""

    digits: int
    symbols: int

    @property
    def count(self) -> int:
        return int(self.symbols**self.digits)

    def digit(self, value: object) -> int:
        return number_within(value, 0, self.symbols - 1, "A digit")

    def at_rank(self, rank: int) -> bytes:
        """The combination at this place, from 0, when all are in order."""
        places = reversed(range(self.digits))
        return bytes(rank // self.symbols**place % self.symbols for place in places)

    def read(self, combination: object) -> bytes:
        """Reads one combination. An int is ambiguous, and refused, unless there are 10 symbols."""
        if self.symbols != 10 and type(from_numpy(combination)) is int:
            raise TypeError(
                f"With {self.symbols} symbols the int {combination} could mean two combinations. "
                "Give a string or a tuple of digits."
            )
        return self._read(combination)

    def batches(self, combinations: Iterable[Combination]) -> Iterable[bytes]:
        """Gives the digits of BATCH combinations at a time. A collection is all checked first."""
        combinations = from_numpy(combinations)
        if isinstance(combinations, str | bytes) or not isinstance(combinations, Iterable):
            raise TypeError(
                f"Give many combinations, such as a list. For one, write [{combinations!r}]."
            )
        batches = self._batches(iter(combinations))
        if not isinstance(combinations, range):
            return list(batches) if isinstance(combinations, Collection) else batches
        if combinations:  # A range may be huge, and is valid if both of its ends are.
            self._read(combinations[0])
            self._read(combinations[-1])
        return batches

    def _batches(self, combinations: Iterator[Combination]) -> Iterator[bytes]:
        while some := list(islice(combinations, BATCH)):
            yield self._read_uniform(some) or b"".join(map(self._read, some))

    def _read(self, combination: Any) -> bytes:
        combination = from_numpy(combination)
        if hasattr(combination, "__index__"):
            return self.at_rank(number_within(combination, 0, self.count - 1, "A combination"))
        digits = digits_of(combination, self.symbols, self.digits)
        if len(digits) != self.digits:
            raise ValueError(
                f"This lock takes {self.digits} digits, and {combination!r} has {len(digits)}."
            )
        return bytes(map(self.digit, digits))

    def _read_uniform(self, combinations: list[Any]) -> bytes | None:
        """A fast path for valid combinations of one built-in type, with no Python loop over them.

        Returns None for anything else. The caller then uses _read, which reports any error.
        """
        kinds = set(map(type, combinations))
        if kinds == {int}:
            if min(combinations) < 0 or not max(combinations) < self.count <= LARGEST_TABLE:
                return None
            return b"".join(
                map(every_combination(self.digits, self.symbols).__getitem__, combinations)
            )
        if not kinds <= {str, tuple, list} or set(map(len, combinations)) != {self.digits}:
            return None
        if kinds == {str}:
            text = "".join(combinations)
            if not (text.isascii() and text.isdigit()):
                return None
            flat = text.encode().translate(FROM_ASCII)
            return flat if max(flat) < self.symbols else None
        digits = list(chain.from_iterable(combinations))
        if set(map(type, digits)) != {int} or not set(digits) <= set(range(self.symbols)):
            return None
        return bytes(digits)
