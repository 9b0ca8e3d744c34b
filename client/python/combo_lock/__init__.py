"""A combination lock to crack, which needs no server.

from combo_lock import ComboLock

lock = ComboLock(digits=4)
print(dir(lock))
help(lock.enter)

compare() plots how many attempts your strategies need.
"""

import random
import secrets
from collections.abc import Callable

import parlour
from parlour import Combination, ParlourError, Partner, Refused, Unreachable
from parlour import _exercises as exercises
from parlour._combinations import Shape, number_within
from parlour._host import Attempts

__all__ = [
    "Combination",
    "ComboLock",
    "ParlourError",
    "Partner",
    "Refused",
    "Unreachable",
    "compare",
]


class ComboLock(parlour.ComboLock):
    """A combination lock with a keypad. Can you open it?

        lock = ComboLock(digits=4)
        lock.clear()
        for digit in (0, 0, 4, 2):
            lock.enter(digit)
        lock.try_open()                # True or False
        lock.try_many(range(10_000))   # Much faster. Gives the digits that opened it.
        lock.attempts                  # How many tries that took.

    The lock is inside your program, where a determined person can dig out its combination. Only a
    lock on a server is safe from a partner. PARLOUR_SERVER names the server, which these need:

        ComboLock(combination="0042").code    # Four letters, such as "KXTB".
        ComboLock(shared=True).code           # The same for a random lock.
        ComboLock.join("KXTB")                # On your partner's computer.

    help(ComboLock.__init__) lists the options.
    """

    # The combination is held only by functions, so that no attribute shows it.
    __slots__ = ("_opens", "_publish")
    _opens: Callable[[bytes], bool]
    _publish: Callable[[], None]

    @property
    def code(self) -> str | None:
        """The four letters for ComboLock.join(). None for a random lock that is not `shared`.

        Asking for the code of a lock with your own combination moves the lock to the server.
        """
        with self._mutex:
            if self._remote is None:
                self._publish()
        return self._code

    def _make(self, shape: Shape, chosen: bytes | None) -> None:
        secret = chosen or bytes(secrets.randbelow(shape.symbols) for _ in range(shape.digits))

        def publish() -> None:
            if chosen is not None:
                self._make_on_server(shape, chosen, None, shared=True)
                self._attempts_elsewhere = self._attempts

        self._opens, self._publish = secret.__eq__, publish

    def _try_keys(self, keys: bytes) -> bool:
        if self._remote is not None or self._opened_by is not None:
            return super()._try_keys(keys)
        self._attempts += 1
        if self._opens(keys):
            self._opened_by = keys
            return True
        return False


def compare(
    *strategies: Callable[[ComboLock], object],
    locks: int = 1_000,
    digits: int = 4,
    symbols: int = 10,
) -> list[Attempts]:
    """Has each strategy crack the same random locks, and plots them beside the built-in ones.

    A strategy is a function that takes a ComboLock, and returns once it has opened it.
    """
    names = [exercises.name_of(strategy) for strategy in strategies]
    shape = exercises.checked_shape(digits, symbols)
    count = number_within(locks, 1, exercises.MOST_LOCKS, "locks")
    # A student may seed `random`, and a strategy must not then draw the combinations.
    ranks = [random.SystemRandom().randrange(shape.count) for _ in range(count)]
    results = []
    for name, strategy in zip(names, strategies, strict=True):
        attempts = []
        for rank in exercises.with_progress(name, ranks):
            lock = ComboLock(digits, symbols, combination=list(shape.at_rank(rank)))
            strategy(lock)
            if not lock.is_open:
                raise ParlourError(f"{name} returned without opening this lock: {lock}")
            attempts.append(lock.attempts)
        results.append(Attempts(name, attempts))
    return exercises.report(results + exercises.blind_strategies(ranks, shape.count))
