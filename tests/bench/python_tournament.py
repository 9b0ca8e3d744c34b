#!/usr/bin/python3
"""Times a round robin of 25 Python bots, each its own process, against a server on loopback."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "client/python"), str(ROOT / "tests/e2e/python")]

import contest  # noqa: E402 (It is found only by the path above.)
from loopback import Server, read_until, stop  # noqa: E402
from parlour import Client  # noqa: E402

BOTS = 25


def main() -> None:
    with Server() as server, Client(server=server.address) as organiser, ExitStack() as running:
        code = contest.round_robin(organiser, wait_seconds=10, find_seconds=10)
        bots = []
        for number in range(BOTS):
            command = [sys.executable, contest.__file__, f"Bot {number}", code]
            bots.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            running.callback(stop, bots[-1])
            read_until(bots[-1], "entered")
        load, start = os.getloadavg()[0], time.perf_counter()
        contest.start(organiser, code)
        failures = sum(bot.wait() != 0 for bot in bots)
        seconds = time.perf_counter() - start
        matches = contest.matches_of(contest.table(organiser, code))
    played = sum(bool(match.result) and not match.walkover for match in matches)
    guesses = sum(side.attempts for match in matches for side in match.sides)
    print(
        f"bots={BOTS} matches={played} guesses={guesses} seconds={seconds:.1f} "
        f"load_before={load:.1f} load_after={os.getloadavg()[0]:.1f}"
    )
    if failures or played != BOTS * (BOTS - 1) // 2:
        sys.exit(f"{failures} bots failed, and {len(matches) - played} matches were not played.")


if __name__ == "__main__":
    main()
