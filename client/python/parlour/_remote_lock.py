"""One lock in a practice room, and the moves that are sent to it."""

from dataclasses import dataclass

from parlour import v1
from parlour._errors import Refused
from parlour._room import Room

ROOM_GONE = {"ROOM_CLOSED", "ROOM_NOT_FOUND", "ROUND_OVER", "NO_MATCH", "NOT_SEATED"}


@dataclass(frozen=True)
class Place:
    """Where one lock is, and the id of the player who tries it."""

    room: Room
    number: int
    player: str

    @property
    def takes_batches(self) -> bool:
        """With distinct digits, one combination that repeats a digit would spoil its batch."""
        rules = self.room.view.config.lock
        return rules.clues == v1.LOCK_CLUES_NONE and not rules.keypad_only and not rules.distinct

    def try_keys(self, keys: bytes, length: int) -> v1.LockResult:
        """Counts one try, even with keys that the server would refuse as a whole attempt."""
        rules = self.room.view.config.lock
        if rules.keypad_only:
            self._submit(v1.LockMove(clear={}))
            for key in keys:
                self._submit(v1.LockMove(enter=key))
        elif len(keys) == length and (not rules.distinct or len(set(keys)) == length):
            return self._submit(v1.LockMove(attempt=v1.Combination(digits=list(keys))))
        # Unless keys were entered above, the server's keypad is empty, and this try fails.
        return self._submit(v1.LockMove(try_open={}))

    def try_batch(self, digits: bytes) -> v1.LockResult:
        """A digit is below 128, so these bytes are the wire form of the list already.

        Having Protobuf copy and encode each one would take most of the time of an exercise.
        """
        batch = wire_field(v1.LockMove.Batch.DIGITS_FIELD_NUMBER, digits)
        move = wire_field(v1.LockMove.BATCH_FIELD_NUMBER, batch)
        request = wire_field(v1.SubmitMoveRequest.LOCK_FIELD_NUMBER, move)
        return self._submit(v1.LockMove(), request)

    def _submit(self, move: v1.LockMove, encoded: bytes = b"") -> v1.LockResult:
        move.lock = self.number
        try:
            return submit(self.room, move, encoded)
        except Refused as refusal:
            if refusal.reason not in ROOM_GONE | {"BAD_TOKEN"}:
                raise
            gone = "The server no longer has this lock. One left idle lasts a day. Make a new one."
            raise Refused(refusal.reason, gone, refusal.status) from None


def wire_field(number: int, content: bytes) -> bytes:
    """A length-delimited Protobuf field, whose number is below 16."""
    head, length = bytearray([number << 3 | 2]), len(content)
    while length > 0x7F:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length]) + content


def submit(room: Room, move: v1.LockMove, encoded: bytes = b"") -> v1.LockResult:
    # The round is named because a later one would have other locks under the same numbers.
    request = v1.SubmitMoveRequest(room=room.id, round=room.view.round, lock=move)
    answer: v1.SubmitMoveResponse = room._connection.call(request, encoded)
    return answer.lock
