#!/usr/bin/python3
"""Times the 1,000-lock exercise from Python, without a server and with one on loopback."""

import itertools
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "client/python"), str(ROOT / "tests/e2e/python")]

import combo_lock  # noqa: E402 (It is found only by the path above.)
from loopback import Server  # noqa: E402
from parlour import Client, ComboLock  # noqa: E402


def keypad(lock: ComboLock) -> None:
    """At most 5,000 tries."""
    for code in itertools.islice(itertools.product(range(10), repeat=lock.digits), 5_000):
        lock.clear()
        for digit in code:
            lock.enter(digit)
        lock.try_open()


def keypad_until_open(lock: ComboLock) -> None:
    for code in itertools.product(range(10), repeat=lock.digits):
        lock.clear()
        for digit in code:
            lock.enter(digit)
        if lock.try_open():
            return


def measure(
    name: str,
    locks: int,
    digits: int,
    crack: Callable[[ComboLock], object],
    *server_flags: str,
    local: bool = False,
) -> None:
    with Server(*server_flags) as server, Client(server=server.address) as client:
        start, processor = time.perf_counter(), time.process_time()
        attempts = 0
        for _ in range(locks):
            lock = combo_lock.ComboLock(digits) if local else ComboLock(digits, client=client)
            crack(lock)
            attempts += lock.attempts
        seconds, processor = time.perf_counter() - start, time.process_time() - processor
    print(f"{name:8}{locks:6,}{attempts:11,}{seconds:9.1f}{processor:12.1f}", flush=True)


if __name__ == "__main__":
    print("Codes    Locks   Attempts  Seconds  Client CPU")
    measure("local", 1_000, 4, keypad_until_open, local=True)
    measure("ints", 1_000, 4, lambda lock: lock.try_many(range(10_000)))
    measure("strings", 1_000, 4, lambda lock: lock.try_many(f"{n:04}" for n in range(10_000)))
    measure("tuples", 1_000, 4, lambda lock: lock.try_many(itertools.product(range(10), repeat=4)))
    measure("keypad", 1, 12, keypad)
    measure("no limit", 1, 12, keypad, "--max-calls-per-second=1000000")
    with mock.patch("parlour._web_session.WebSession.move", return_value=None):
        measure("unary", 1, 12, keypad)  # The same without the play session.
    print(f"Load average: {os.getloadavg()[0]:.1f}")
