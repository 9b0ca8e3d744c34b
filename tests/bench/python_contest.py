#!/usr/bin/python3
"""Times a class of 30 Python bots, each its own process, at a contest of 100 locks with pegs."""

import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "client/python"), str(ROOT / "tests/e2e/python")]

from loopback import Server, stop  # noqa: E402 (It is found only by the path above.)
from parlour import Client, v1  # noqa: E402

PUPILS = 30
LOCKS = 100

BOT = """
from functools import cache
from itertools import product
from parlour import play_lock

@cache
def possible(tries):
    if not tries:
        return list(product(range(10), repeat=4))
    return [each for each in possible(tries[:-1]) if tries[-1].fits(each)]

play_lock(lambda tries, lock: possible(tuple(tries))[len(possible(tuple(tries))) // 3])
"""


def main() -> None:
    with Server() as server, Client(server=server.address) as teacher, ExitStack() as running:
        names = "\n".join(f"Pupil {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(PUPILS))
        group = teacher.call(v1.CreateGroupRequest(name="7B", names=names.encode())).group
        request = v1.CreateAssignmentRequest(
            group=group.id,
            contest_locks=LOCKS,
            config={"title": "Bots", "lock": {}},
            due_unix_time_ms=int(time.time() + 3600) * 1000,
        )
        contest = teacher.call(request).assignment.id
        start, bots = time.perf_counter(), []
        for member in group.members:
            command = [sys.executable, "-c", BOT, "--contest", contest, "--login-code", member.code]
            bots.append(subprocess.Popen(command, stdout=subprocess.DEVNULL))
            running.callback(stop, bots[-1])
        failures = sum(bot.wait() != 0 for bot in bots)
        seconds = time.perf_counter() - start
        rows = teacher.call(v1.GetAssignmentRequest(assignment=contest)).rows
    moves = round(sum(row.attempts.mean * row.attempts.locks for row in rows))
    print(f"pupils={PUPILS} locks={LOCKS} moves={moves} seconds={seconds:.1f}")
    if failures or any(row.attempts.locks != LOCKS for row in rows):
        sys.exit(f"{failures} bots failed, or did not play every lock.")


if __name__ == "__main__":
    main()
