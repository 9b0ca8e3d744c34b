"""Takes an entrant to each match of a tournament."""

from collections.abc import Generator

from parlour import v1
from parlour._connection import Connection
from parlour._errors import Refused
from parlour._room import Room, leave_quietly

# The match was decided after the server's answer, or this player has left it.
MATCH_GONE = {"ROOM_CLOSED", "ROOM_NOT_FOUND", "SEATS_RESERVED"}


def matches(connection: Connection, code: str, patience: float) -> Generator[Room, None, None]:
    """Yields each room once, and gives up any match that the program does not play to its end."""
    played: set[str] = set()
    with connection.patient_for(patience):
        while room := next_match(connection, code, played):
            played.add(room.id)
            try:
                yield room
            finally:
                if room.result is None:
                    leave_quietly(connection, room.id)


def next_match(connection: Connection, code: str, played: set[str]) -> Room | None:
    """Waits for a room that is not among those played. None once the tournament is over."""
    request = v1.WatchTournamentRequest(tournament=code, brief=True)
    while True:
        answer = connection.call(request)
        request.after_revision = answer.revision
        if answer.tournament.phase == v1.TOURNAMENT_PHASE_FINISHED:
            return None
        if answer.your_room:
            try:
                view = connection.call(v1.JoinRoomRequest(room=answer.your_room)).room
            except Refused as refusal:
                if refusal.reason not in MATCH_GONE:
                    raise
            else:
                if view.id not in played:
                    return Room(connection, view)
