"""ComboLock, a lock for students to crack from their own programs."""

import threading
from collections.abc import Iterable
from typing import SupportsIndex

from parlour._client import Client
from parlour._combinations import Combination, Shape, digits_of, from_numpy, number_within
from parlour._practice import with_lock_factory
from parlour._remote_lock import RemoteLock

KEYPAD_SIZE = 100


class ComboLock:
    """A combination lock with a keypad. Can you open it?

        lock = ComboLock(digits=4)
        lock.clear()
        for digit in (0, 0, 4, 2):
            lock.enter(digit)
        lock.try_open()                # True or False
        lock.try_many(range(10_000))   # Much faster. Gives the digits that opened it.
        lock.attempts                  # How many tries that took.

    The combination is random, and only the server knows it. To set one for a partner:

        ComboLock(combination="0042").code    # Four letters, such as "KXTB".
        ComboLock.join("KXTB")                # On your partner's computer.

    The environment variable PARLOUR_SERVER names the server.
    """

    __module__ = "parlour"
    __slots__ = ("_attempts", "_code", "_keypad", "_mutex", "_opened_by", "_remote", "_shape")
    _opened_by: bytes | None  # Known only once this player has found it.

    def __init__(
        self,
        digits: int | None = None,
        symbols: int = 10,
        *,
        combination: Combination | None = None,
        client: Client | None = None,
    ) -> None:
        """Makes a lock.

        digits       The length of its combination, 1 to 12. By default 4, or that of `combination`.
        symbols      Each digit is from 0 to one less than this, which is 2 to 100.
        combination  Your own instead of a random one. The lock then has a `code` to share.
        client       The player to act as, if not the one that this program's locks share.
        """
        symbols = number_within(symbols, 2, 100, "symbols")
        combination = from_numpy(combination)
        if digits is None and isinstance(combination, Iterable):
            combination = digits_of(combination, symbols, None)
            digits = number_within(len(combination), 1, 12, "The length of a combination")
        shape = Shape(number_within(4 if digits is None else digits, 1, 12, "digits"), symbols)
        if combination is None:
            remote = with_lock_factory(client, lambda factory: factory.house_lock(shape))
            self._attach(remote, shape, None)
        else:
            secret = shape.read(combination)
            remote = with_lock_factory(client, lambda factory: factory.set_lock(shape, secret))
            self._attach(remote, shape, remote.room.code)

    @classmethod
    def join(cls, code: str, *, client: Client | None = None) -> "ComboLock":
        """The lock that somebody else set, found by its four-letter `code`.

        In a room with pegs, distinct digits or only a keypad, try_many() is slower, since it has to
        send its tries one by one.
        """
        remote = with_lock_factory(client, lambda factory: factory.find_lock(code))
        seen = remote.room.view.lock.locks[-1]
        lock = cls.__new__(cls)
        lock._attach(remote, Shape(seen.digits, seen.symbols), remote.room.code)
        # The board holds only this player's own tries, including those of earlier joins.
        for guess in seen.board:
            if guess.opened:
                lock._opened_by = bytes(guess.digits)
        for cracker in seen.crackers:
            if cracker.player.id == remote.player:
                lock._attempts = cracker.attempts
        return lock

    @property
    def digits(self) -> int:
        """The length of the combination."""
        return self._shape.digits

    @property
    def symbols(self) -> int:
        """Each digit is from 0 to one less than this."""
        return self._shape.symbols

    @property
    def attempts(self) -> int:
        """Your tries so far, up to and including the one that opened the lock."""
        return self._attempts

    @property
    def is_open(self) -> bool:
        """Whether you have opened the lock."""
        return self._opened_by is not None

    @property
    def code(self) -> str | None:
        """The four letters for ComboLock.join(). None if the combination is random."""
        return self._code

    def clear(self) -> None:
        """Empties the keypad. Do this before each new try."""
        with self._mutex:
            self._keypad.clear()

    def enter(self, digit: SupportsIndex) -> None:
        """Presses one key: an int from 0 to `symbols` - 1."""
        key = self._shape.digit(digit)
        with self._mutex:
            if len(self._keypad) == KEYPAD_SIZE:
                raise ValueError(
                    f"The keypad is full, with {KEYPAD_SIZE} digits. Call clear() before each try."
                )
            self._keypad.append(key)

    def try_open(self) -> bool:
        """Whether the digits on the keypad are the combination. They stay there until clear().

        Every try counts until the lock is open, even with too few or too many digits.
        """
        with self._mutex:
            return self._try_keys(bytes(self._keypad))

    def try_many(self, codes: Iterable[Combination]) -> tuple[int, ...] | None:
        """Tries combinations in order until one opens the lock, and gives its digits, or else None.

        Each of `codes` is a string like "0042", a sequence like (0, 0, 4, 2), or an int like 42.
        Ints count through the combinations, so range(lock.symbols ** lock.digits) is all of them.
        They are read and sent 10,000 at a time. The keypad is not touched.
        """
        for batch in self._shape.batches(codes):
            with self._mutex:
                if found := self._try_batch(batch):
                    return tuple(found)
        return None

    def __repr__(self) -> str:
        name = f"ComboLock {self.code}" if self.code else "ComboLock"
        size = f"{counted(self.digits, 'digit')} from 0 to {self.symbols - 1}"
        state = f"{'open' if self.is_open else 'shut'} after {counted(self.attempts, 'attempt')}"
        keypad = f", keypad {' '.join(map(str, self._keypad))}" if self._keypad else ""
        return f"<{name}: {size}, {state}{keypad}>"

    def _attach(self, remote: RemoteLock, shape: Shape, code: str | None) -> None:
        self._remote = remote
        self._shape = shape
        self._code = code
        self._mutex = threading.Lock()
        self._keypad = bytearray()
        self._attempts = 0
        self._opened_by = None

    def _try_keys(self, keys: bytes) -> bool:
        if self._opened_by is None:
            result = self._remote.try_keys(keys, self.digits)
            self._attempts = result.attempts
            if result.opened:
                self._opened_by = keys
        return keys == self._opened_by

    def _try_batch(self, batch: bytes) -> bytes | None:
        size = self.digits
        if self.is_open or not self._remote.takes_batches:
            singles = (batch[at : at + size] for at in range(0, len(batch), size))
            return next(filter(self._try_keys, singles), None)
        result = self._remote.try_batch(batch)
        self._attempts = result.attempts
        if result.opened:
            self._opened_by = batch[(result.batch - 1) * size : result.batch * size]
        elif untried := batch[result.batch * size :]:
            # The keypad froze mid-batch. Returning None would report the rest as tried and wrong.
            return self._try_batch(untried)
        return self._opened_by


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
