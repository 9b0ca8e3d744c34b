#!/usr/bin/python3
"""Times the 1,000-lock exercise from Python, against a server of its own on loopback."""

import itertools
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "client/python"), str(ROOT / "tests/e2e/python")]

from loopback import Server  # noqa: E402 (It is found only by the path above.)
from parlour import Client, ComboLock  # noqa: E402


def keypad(lock: ComboLock) -> None:
    """At most 5,000 tries, one call each."""
    for code in itertools.islice(itertools.product(range(10), repeat=lock.digits), 5_000):
        lock.clear()
        for digit in code:
            lock.enter(digit)
        lock.try_open()


def measure(name: str, locks: int, digits: int, crack: Callable[[ComboLock], object]) -> None:
    with Server(), Client() as client:
        start, processor = time.perf_counter(), time.process_time()
        attempts = 0
        for _ in range(locks):
            lock = ComboLock(digits, client=client)
            crack(lock)
            attempts += lock.attempts
        seconds, processor = time.perf_counter() - start, time.process_time() - processor
    print(f"{name:8}{locks:6,}{attempts:11,}{seconds:9.1f}{processor:12.1f}", flush=True)


if __name__ == "__main__":
    print("Codes    Locks   Attempts  Seconds  Client CPU")
    measure("ints", 1_000, 4, lambda lock: lock.try_many(range(10_000)))
    measure("strings", 1_000, 4, lambda lock: lock.try_many(f"{n:04}" for n in range(10_000)))
    measure("tuples", 1_000, 4, lambda lock: lock.try_many(itertools.product(range(10), repeat=4)))
    measure("keypad", 1, 12, keypad)
