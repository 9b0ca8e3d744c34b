"""One lock in a practice room, and the moves that are sent to it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from parlour import v1
from parlour._errors import ParlourError, Refused
from parlour._moves import send_attempt
from parlour._partner import Partner
from parlour._room import Room

ROOM_GONE = {"ROOM_CLOSED", "ROOM_NOT_FOUND", "ROUND_OVER", "NO_MATCH", "NOT_SEATED"}
GLANCE_SECONDS = 1.0


@dataclass(frozen=True)
class RemoteLock:
    """A lock on the server: its room, round and number, and the id of the player who tries it."""

    room: Room
    round: int
    number: int
    player: str

    @property
    def takes_batches(self) -> bool:
        """Distinct digits rule out batches, since one repeated digit would get a batch refused."""
        rules = self.room.view.config.lock
        return rules.clues == v1.LOCK_CLUES_NONE and not rules.keypad_only and not rules.distinct

    def try_keys(self, keys: bytes, length: int) -> v1.LockResult:
        """Counts one try, even with keys that the server would refuse as a whole attempt."""
        rules = self.room.view.config.lock
        valid = len(keys) == length and (not rules.distinct or len(set(keys)) == length)
        if valid or rules.keypad_only:
            return send_attempt(self._submit, keys, rules)
        # Trying the server's empty keypad counts as an attempt, and always fails.
        return self._submit(v1.LockMove(try_open={}))

    def try_batch(self, digits: bytes) -> v1.LockResult:
        """Tries many combinations, whose digits are given end to end.

        Protobuf is slow to encode long lists, so the request is encoded here. Every digit is below
        128, so the bytes are already a packed list of varints.
        """
        batch = wire_field(v1.LockMove.Batch.DIGITS_FIELD_NUMBER, digits)
        move = wire_field(v1.LockMove.BATCH_FIELD_NUMBER, batch)
        request = wire_field(v1.SubmitMoveRequest.LOCK_FIELD_NUMBER, move)
        return self._submit(v1.LockMove(), request)

    def partners(self) -> list[Partner]:
        """The others who have tried the lock, when its room was last seen."""
        return [
            Partner(
                cracker.player.name,
                cracker.attempts,
                v1.CrackerState.Name(cracker.state).removeprefix("CRACKER_STATE_").lower(),
            )
            for lock in self.room.view.lock.locks
            if (self.room.view.round, lock.number) == (self.round, self.number)
            for cracker in lock.crackers
            if cracker.player.id != self.player
        ]

    def refresh(self) -> None:
        with explaining_loss():
            self.room.refresh()

    def glance(self) -> None:
        """Refreshes the view if the server answers at once."""
        with suppress(ParlourError):
            request = v1.GetRoomRequest(room=self.room.id)
            self.room.view = self.room._connection.send(request, GLANCE_SECONDS).room

    def alert(self, to: str | None) -> None:
        with explaining_loss():
            self.room.alert(to)

    def allow(self, attempts: int | None, partner: str) -> None:
        self._submit(v1.LockMove(allow=v1.LockMove.Allow(player=partner, attempts=attempts)))

    def _submit(self, move: v1.LockMove, encoded: bytes = b"") -> v1.LockResult:
        move.lock = self.number
        # Naming the round keeps the move from reaching a lock with this number in a later round.
        request = v1.SubmitMoveRequest(room=self.room.id, round=self.round, lock=move)
        connection = self.room._connection
        try:
            answer = (
                connection.call(request, encoded) if encoded else connection.quick_move(request)
            )
        except Refused as refusal:
            raise explained(refusal) from None
        return answer.lock


def explained(refusal: Refused) -> Refused:
    if refusal.reason not in ROOM_GONE | {"BAD_TOKEN"}:
        return refusal
    gone = "The server no longer has this lock. Idle locks last a day. Make a new one."
    return Refused(refusal.reason, gone, refusal.status)


@contextmanager
def explaining_loss() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise explained(refusal) from None


def wire_field(number: int, content: bytes) -> bytes:
    """A length-delimited Protobuf field, whose number is below 16."""
    head, length = bytearray([number << 3 | 2]), len(content)
    while length > 0x7F:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length]) + content


def add_locks(room: Room, add: v1.LockMove.Add) -> int:
    """Gives the number of the first."""
    request = v1.SubmitMoveRequest(room=room.id, round=room.view.round, lock=v1.LockMove(add=add))
    answer: v1.SubmitMoveResponse = room._connection.call(request)
    return answer.lock.lock
