"""A tournament of small bots, for the tests and the benchmark. As a program, it is one bot."""

import sys
from typing import Any

from parlour import Client, Room, v1
from parlour._options import room_config


def round_robin(organiser: Client, wait_seconds: int = 60, **options: Any) -> str:
    """The code of a new tournament of higher or lower, with one round a match and no pauses."""
    rules = {"mode": "higher_lower", "house": True, "rounds": 1, "pause_seconds": 0} | options
    tournament = v1.TournamentOptions(
        name="Bots",
        format=v1.TOURNAMENT_FORMAT_ROUND_ROBIN,
        config=room_config("number", rules),
        wait_seconds=wait_seconds,
        break_seconds=0,
    )
    return organiser.call(v1.CreateTournamentRequest(options=tournament)).tournament.code


def start(organiser: Client, code: str) -> None:
    organiser.call(v1.UpdateTournamentRequest(tournament=code, phase=v1.TOURNAMENT_PHASE_PLAYING))


def table(client: Client, code: str) -> v1.Tournament:
    return client.call(v1.GetTournamentRequest(tournament=code)).tournament


def matches_of(tournament: v1.Tournament) -> list[v1.Pairing]:
    return [pair for each in tournament.rounds for pair in each.pairings if len(pair.sides) == 2]


def halve(room: Room) -> None:
    for view in room.turns():
        room.guess((view.number.low + view.number.high) // 2)


if __name__ == "__main__":
    name, code, fault = [*sys.argv[1:], ""][:3]
    rooms = Client(name, remember=True).tournament(code)
    print("entered", flush=True)
    for room in rooms:
        if fault:
            for _ in room.turns():
                print("my turn", flush=True)
                if fault == "raise":
                    raise RuntimeError("A student's bug.")
                sys.stdin.read()
        halve(room)
