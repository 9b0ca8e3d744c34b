#!/usr/bin/python3
"""Times a bystander's ListGroups while 256 pages follow a late round of a round robin of 256."""

import multiprocessing
import os
import statistics
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "client/python"), str(ROOT / "tests/e2e/python")]

import contest  # noqa: E402 (It is found only by the path above.)
from loopback import Server  # noqa: E402
from parlour import Client, v1  # noqa: E402

ENTRANTS = 256
LATE_ROUND = 250
SECONDS = 20
RESULTS_A_SECOND = 4


def time_bystander(address: str) -> tuple[float, float]:
    """The median and the 99th percentile, in milliseconds."""
    with Client("Bystander", server=address) as bystander:
        times = []
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            start = time.perf_counter()
            bystander.call(v1.ListGroupsRequest())
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(0.02)
    return statistics.median(times), statistics.quantiles(times, n=100)[-1]


def reach_late_round(organiser: Client, entrants: list[Client], code: str) -> v1.Tournament:
    """One entrant wins the earlier rounds by walkover, while all the others are withdrawn."""
    for entrant in entrants:
        entrant.call(v1.EnterTournamentRequest(tournament=code))
    contest.start(organiser, code)
    first, *others = entrants
    for number, entrant in enumerate(others, 1):
        entrant.call(v1.UpdateTournamentRequest(tournament=code, withdraw=f"Player {number}"))
    for _ in range(LATE_ROUND - 2):
        first.call(v1.GetTournamentRequest(tournament=code, brief=True))
    for number, entrant in enumerate(others, 1):
        entrant.call(v1.UpdateTournamentRequest(tournament=code, reinstate=f"Player {number}"))
    first.call(v1.GetTournamentRequest(tournament=code, brief=True))
    return contest.table(organiser, code)


def follow(page: Client, request: v1.WatchTournamentRequest, stop: threading.Event) -> list[int]:
    """Returns the size of each answer."""
    sizes = []
    while not stop.is_set():
        answer = page.call(request)
        request.after_revision = answer.revision
        sizes.append(answer.ByteSize())
    return sizes


def finish_matches(tournament: v1.Tournament, entrants: list[Client]) -> None:
    for pairing in tournament.rounds[-1].pairings[: SECONDS * RESULTS_A_SECOND]:
        for side in pairing.sides:
            entrants[side.entrant].call(v1.JoinRoomRequest(room=pairing.room_id))
        entrants[pairing.sides[0].entrant].call(v1.LeaveRoomRequest(room=pairing.room_id))
        time.sleep(1 / RESULTS_A_SECOND)


def main() -> None:
    with ExitStack() as stack:
        server = stack.enter_context(Server("--max-new-players", "1000"))
        other = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        idle = other.submit(time_bystander, server.address).result()
        # The pages stand for other computers, so they should not take the server's processors.
        os.nice(19)
        organiser = stack.enter_context(Client("Organiser"))
        entrants = [stack.enter_context(Client(f"Player {at}")) for at in range(ENTRANTS)]
        code = contest.round_robin(organiser, wait_seconds=3600)
        tournament = reach_late_round(organiser, entrants, code)

        stop = threading.Event()
        threads = stack.enter_context(ThreadPoolExecutor(ENTRANTS))
        stack.callback(stop.set)
        pages = []
        for page in entrants:
            request = v1.WatchTournamentRequest(tournament=code)
            request.after_revision = page.call(request).revision
            pages.append(threads.submit(follow, page, request, stop))
        timing = other.submit(time_bystander, server.address)
        finish_matches(tournament, entrants)
        busy = timing.result()
        stop.set()
        sizes = [size for page in pages for size in page.result()]
    print(
        f"round={len(tournament.rounds)} whole_bytes={tournament.ByteSize()} "
        f"updates={len(sizes)} mean_update_bytes={statistics.mean(sizes):.0f}\n"
        f"median_ms={idle[0]:.2f},{busy[0]:.2f} ratio={busy[0] / idle[0]:.1f} "
        f"p99_ms={idle[1]:.2f},{busy[1]:.2f} ratio={busy[1] / idle[1]:.1f}"
    )


if __name__ == "__main__":
    main()
