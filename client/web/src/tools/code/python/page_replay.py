"""input() for a worker, which cannot wait for the page.

A program that asks for a line is ended. Once the line is typed, the program is run again from the
start, with the same earlier lines, random numbers and clock readings, and with its output hidden
until it has read the new line.
"""

import io
import os
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

CLOCKS = [name + unit for name in ("time", "monotonic", "perf_counter") for unit in ("", "_ns")]
MONITOR = sys.monitoring.DEBUGGER_ID


class NeedsInput(BaseException):
    """Ends a program that has asked for a line which nobody has typed yet."""


@contextmanager
def replaced(owner: object, name: str, value: object) -> Iterator[None]:
    usual = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, usual)


class Replay(io.TextIOBase):
    """One run of a file, as its reader sees it. It is also that file's standard input."""

    def __init__(self, file: str) -> None:
        self.lines: list[str] = []
        self._file = file
        self._seed = os.urandom(16)
        self._readings: dict[str, list[float]] = {name: [] for name in CLOCKS}
        self._unread: deque[str] = deque()
        self.needs_input = False

    @property
    def hidden(self) -> bool:
        """What the program does now has been shown already, or will be done again."""
        return bool(self._unread) or self.needs_input

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        if self._unread:
            return f"{self._unread.popleft()}\n"
        self.needs_input = True
        # A bare `except:` round input() would swallow this, so each further line raises it too.
        sys.monitoring.set_events(MONITOR, sys.monitoring.events.LINE)
        raise NeedsInput

    @contextmanager
    def running(self) -> Iterator[None]:
        self._unread, self.needs_input = deque(self.lines), False
        entropy = random.Random(self._seed).randbytes
        sleep, seed = time.sleep, random.Random.seed

        def seed_again(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed(generator, entropy(16) if a is None else a, version)

        with ExitStack() as stack:
            changes = [
                (sys, "stdin", self),
                (os, "urandom", entropy),
                (random, "_urandom", entropy),
                (random.Random, "seed", seed_again),
                (random, "seed", seed_again.__get__(vars(random)["_inst"])),
                (time, "sleep", lambda seconds: self.hidden or sleep(seconds)),
                *((time, name, self._clock(name)) for name in CLOCKS),
            ]
            for change in changes:
                stack.enter_context(replaced(*change))
            sys.monitoring.use_tool_id(MONITOR, "input")
            stack.callback(sys.monitoring.free_tool_id, MONITOR)
            sys.monitoring.register_callback(MONITOR, sys.monitoring.events.LINE, self._end_program)
            random.seed()
            yield

    def _end_program(self, code: Any, _line: int) -> None:
        if code.co_filename == self._file:
            raise NeedsInput

    def _clock(self, name: str) -> Callable[[], float]:
        """Gives the readings of the earlier runs first, and then the time."""
        real, readings = getattr(time, name), self._readings[name]
        earlier = deque(readings)

        def read() -> float:
            if earlier and self._unread:
                return earlier.popleft()
            if not self.needs_input:
                readings.append(real())
            return readings[-1] if readings else float(real())

        return read
