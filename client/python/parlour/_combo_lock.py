"""ComboLock, a lock for students to crack from their own programs.

combo_lock builds on this module, so it imports whatever needs gRPC only on going to the server.
"""

import threading
from abc import ABCMeta
from collections.abc import Iterable
from typing import TYPE_CHECKING, NoReturn, SupportsIndex, TypeVar

from parlour._combinations import Combination, Shape, digits_of, from_numpy, number_within
from parlour._errors import ParlourError
from parlour._partner import Partner, counted

if TYPE_CHECKING:
    from parlour._client import Client
    from parlour._remote_lock import RemoteLock

KEYPAD_SIZE = 100
MOST_ATTEMPTS_ALLOWED = 1_000_000
PARTNERS_IN_REPR = 3

Lock = TypeVar("Lock", bound="ComboLock")


def public(names: Iterable[str]) -> list[str]:
    return [name for name in names if not name.startswith("_")]


class ShortDir(ABCMeta):
    """Students learn the lock from dir(), of the class as well as of an object."""

    def __dir__(cls) -> list[str]:
        return public(super().__dir__())


class ComboLock(metaclass=ShortDir):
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
        ComboLock(shared=True).code           # The same for a random lock.
        ComboLock.join("KXTB")                # On your partner's computer.

    The environment variable PARLOUR_SERVER names the server. help(ComboLock.__init__) lists the
    options.
    """

    __module__ = "parlour"
    __slots__ = (
        "_attempts",
        "_attempts_elsewhere",
        "_code",
        "_keypad",
        "_mutex",
        "_opened_by",
        "_owned",
        "_remote",
        "_shape",
        "_symbols",
    )
    _opened_by: bytes | None  # Known only once this player has found it.
    _remote: "RemoteLock | None"  # None while the lock is not on a server.
    _code: str | None

    def __init__(
        self,
        digits: int | None = None,
        symbols: int = 10,
        *,
        combination: Combination | None = None,
        client: "Client | None" = None,
        shared: bool = False,
        attempt_limit: int | None = None,
    ) -> None:
        """Makes a lock.

        digits         The length of its combination, 1 to 12. By default 4, or as `combination`.
        symbols        Each digit is from 0 to one less than this, which is 2 to 100.
        combination    Your own instead of a random one. The lock then has a `code` to share.
        client         The player on a server to act as, if not the one that your locks share.
        shared         Gives a random lock a `code` too. Only the server knows its combination.
        attempt_limit  A keypad freezes after this many tries, until you allow() more. The lock is
                       then shared.
        """
        symbols = number_within(symbols, 2, 100, "symbols")
        combination = from_numpy(combination)
        if digits is None and isinstance(combination, Iterable):
            combination = digits_of(combination, symbols, None)
            digits = number_within(len(combination), 1, 12, "The length of a combination")
        shape = Shape(number_within(4 if digits is None else digits, 1, 12, "digits"), symbols)
        secret = None if combination is None else shape.read(combination)
        limit = 0
        if attempt_limit is not None:
            limit = number_within(attempt_limit, 1, MOST_ATTEMPTS_ALLOWED, "attempt_limit")
        self._reset(shape)
        if client is not None or shared or limit:
            self._make_on_server(shape, secret, client, shared=shared or limit > 0, limit=limit)
        else:
            self._make(shape, secret)

    @classmethod
    def join(cls: type[Lock], code: str, *, client: "Client | None" = None) -> Lock:
        """The lock that somebody else set, found by its four-letter `code`.

        In a room with pegs, distinct digits or only a keypad, try_many() is slower, since it has to
        send its tries one by one.
        """
        from parlour._practice import with_lock_factory

        remote = with_lock_factory(client, lambda factory: factory.find_lock(code))
        seen = remote.room.view.lock.locks[-1]
        lock = cls.__new__(cls)
        lock._reset(Shape(seen.digits, seen.symbols))
        lock._remote, lock._code = remote, remote.room.code
        lock._owned = (seen.setter.id or remote.room.view.host.id) == remote.player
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
        """The four letters for ComboLock.join(). None for a random lock that is not `shared`."""
        return self._code

    @property
    def partners(self) -> list[Partner]:
        """The `name`, `attempts` and `state` of everyone else who has tried the lock, as of now."""
        if self._remote is None or self._code is None:
            return []
        self._remote.refresh()
        return self._remote.partners()

    def alert(self, to: str | None) -> None:
        """Sends you a message when your lock opens, or when somebody reaches its attempt_limit.

        `to` is a phone number such as "+44 7700 900123", an ntfy topic, or None to stop. The lock
        must have a `code`, and the server must be set up for that kind of message.
        """
        self._shared_remote().alert(to)

    def allow(self, attempts: int | None = None, partner: str = "") -> None:
        """Gives more attempts to those who have reached your lock's attempt_limit.

        By default they get the limit again, and 0 refuses. `partner` names only one of them.
        """
        if attempts is not None:
            attempts = number_within(attempts, 0, MOST_ATTEMPTS_ALLOWED, "attempts")
        self._shared_remote().allow(attempts, partner)

    def clear(self) -> None:
        """Empties the keypad. Do this before each new try."""
        self._keypad.clear()

    def enter(self, digit: SupportsIndex) -> None:
        """Presses one key: an int from 0 to `symbols` - 1."""
        # The exercise calls this 20 million times, so a plain int skips the full check.
        if type(digit) is not int or not 0 <= digit < self._symbols:
            digit = self._shape.digit(digit)
        if len(self._keypad) >= KEYPAD_SIZE:
            raise ValueError(
                f"The keypad is full, with {KEYPAD_SIZE} digits. Call clear() before each try."
            )
        self._keypad.append(digit)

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
        name = f"ComboLock {self._code}" if self._code else "ComboLock"
        size = f"{counted(self.digits, 'digit')} from 0 to {self.symbols - 1}"
        keypad = f", keypad {' '.join(map(str, self._keypad))}" if self._keypad else ""
        own = f"{'open' if self.is_open else 'shut'} after {counted(self.attempts, 'attempt')}"
        partners = []
        if self._owned and self._remote is not None:
            self._remote.glance()
            partners = sorted(self._remote.partners(), key=lambda each: each.state != "opened")
        states = [str(partner) for partner in partners[:PARTNERS_IN_REPR]]
        if len(partners) > PARTNERS_IN_REPR:
            states.append(f"{len(partners) - PARTNERS_IN_REPR} more")
        if self.attempts or not partners:
            states.insert(0, own)
        return f"<{name}: {size}, {', '.join(states)}{keypad}>"

    def __dir__(self) -> list[str]:
        return public(super().__dir__())

    def __copy__(self: Lock) -> Lock:
        """A second lock with the same combination could be cracked without the tries counting."""
        return self

    def __getstate__(self) -> NoReturn:
        raise TypeError("A ComboLock cannot be pickled or duplicated. Share its `code` instead.")

    def _reset(self, shape: Shape) -> None:
        self._shape = shape
        self._symbols = shape.symbols
        self._remote = self._code = self._opened_by = None
        self._owned = False  # It is shared, and this player answers for it.
        self._mutex = threading.Lock()
        self._keypad = bytearray()
        self._attempts = 0
        self._attempts_elsewhere = 0  # Those made before the lock moved to the server.

    def _make(self, shape: Shape, chosen: bytes | None) -> None:
        """Makes a lock whose options do not call for a server."""
        self._make_on_server(shape, chosen, None, shared=False)

    def _make_on_server(
        self,
        shape: Shape,
        chosen: bytes | None,
        client: "Client | None",
        shared: bool,
        limit: int = 0,
    ) -> None:
        from parlour._practice import with_lock_factory

        if chosen is None and not shared:
            self._remote = with_lock_factory(client, lambda factory: factory.house_lock(shape))
            return
        remote = with_lock_factory(
            client, lambda factory: factory.shared_lock(shape, chosen, limit)
        )
        self._remote, self._code, self._owned = remote, remote.room.code, True

    def _shared_remote(self) -> "RemoteLock":
        if self.code is None or self._remote is None:
            raise ParlourError("This lock is not shared. Make one with ComboLock(shared=True).")
        return self._remote

    def _try_keys(self, keys: bytes) -> bool:
        if self._opened_by is None and self._remote is not None:
            result = self._remote.try_keys(keys, self._shape.digits)
            self._attempts = self._attempts_elsewhere + result.attempts
            if result.opened:
                self._opened_by = keys
        return keys == self._opened_by

    def _try_batch(self, batch: bytes) -> bytes | None:
        size = self.digits
        if self.is_open or self._remote is None or not self._remote.takes_batches:
            singles = (batch[at : at + size] for at in range(0, len(batch), size))
            return next(filter(self._try_keys, singles), None)
        result = self._remote.try_batch(batch)
        self._attempts = self._attempts_elsewhere + result.attempts
        if result.opened:
            self._opened_by = batch[(result.batch - 1) * size : result.batch * size]
        elif untried := batch[result.batch * size :]:
            # The keypad froze mid-batch. Returning None would report the rest as tried and wrong.
            return self._try_batch(untried)
        return self._opened_by
