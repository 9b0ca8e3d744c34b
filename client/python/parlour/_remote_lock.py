"""One lock in a practice room, and the moves that are sent to it."""

from dataclasses import dataclass

from parlour import v1
from parlour._errors import Refused
from parlour._moves import send_attempt
from parlour._room import Room

ROOM_GONE = {"ROOM_CLOSED", "ROOM_NOT_FOUND", "ROUND_OVER", "NO_MATCH", "NOT_SEATED"}


@dataclass(frozen=True)
class RemoteLock:
    """A lock on the server: its room, its number there, and the id of the player who tries it."""

    room: Room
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

    def _submit(self, move: v1.LockMove, encoded: bytes = b"") -> v1.LockResult:
        move.lock = self.number
        try:
            return submit(self.room, move, encoded)
        except Refused as refusal:
            if refusal.reason not in ROOM_GONE | {"BAD_TOKEN"}:
                raise
            gone = "The server no longer has this lock. Idle locks last a day. Make a new one."
            raise Refused(refusal.reason, gone, refusal.status) from None


def wire_field(number: int, content: bytes) -> bytes:
    """A length-delimited Protobuf field, whose number is below 16."""
    head, length = bytearray([number << 3 | 2]), len(content)
    while length > 0x7F:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length]) + content


def submit(room: Room, move: v1.LockMove, encoded: bytes = b"") -> v1.LockResult:
    # Naming the round keeps the move from reaching a lock with the same number in a later round.
    request = v1.SubmitMoveRequest(room=room.id, round=room.view.round, lock=move)
    answer: v1.SubmitMoveResponse = room._connection.call(request, encoded)
    return answer.lock
