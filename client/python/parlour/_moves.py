"""The moves of the three games."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from google.protobuf.message import Message

from parlour import v1
from parlour._combinations import Combination, Shape, digits_of, from_numpy, whole_number
from parlour._connection import Connection
from parlour._errors import Refused
from parlour._options import GAMES
from parlour._session import Session

# The reasons for refusing a valid move that arrived after the game had moved on.
TOO_LATE = {
    "ALREADY_DONE",
    "MATCH_PAUSED",
    "NOBODY_WAITING",
    "NOT_YOUR_TURN",
    "NO_MATCH",
    "ROOM_CLOSED",
    "ROUND_OVER",
    "WRONG_PHASE",
    "WRONG_ROLE",
}

Result = TypeVar("Result", bound=v1.LockResult | None)


def send_attempt(
    send: Callable[[v1.LockMove], Result], digits: Iterable[int], rules: v1.LockConfig
) -> Result:
    """Tries the digits in one move, or key by key if the rules say so. Stops at a None result."""
    if not rules.keypad_only:
        return send(v1.LockMove(attempt=v1.Combination(digits=list(digits))))
    for move in [v1.LockMove(clear={}), *(v1.LockMove(enter=digit) for digit in digits)]:
        if (result := send(move)) is None:
            return result
    return send(v1.LockMove(try_open={}))


class Moves:
    """The methods of Room that make moves."""

    def __init__(self, connection: Connection, view: v1.Room) -> None:
        self.view = view
        self._connection = connection
        self._session: Session | None = None  # Open while turns() or events() runs.
        self._turn: v1.Room | None = None  # The view on which the program is acting in turns().
        self._too_late = False  # A move made on that view came too late.
        self._moved_at = 0  # The revision of the program's latest move.

    def refresh(self) -> v1.Room:
        """Fetches the current view from the server, and keeps it in `view`."""
        self.view = self._connection.call(v1.GetRoomRequest(room=self.view.id)).room
        return self.view

    def move(self, move: Message) -> v1.SubmitMoveResponse | None:
        """Makes any move that the API has, such as a v1.LockMove."""
        turn = self._turn
        request = v1.SubmitMoveRequest(room=self.view.id, round=turn.round if turn else None)
        if turn:
            request.seen_revision = max(turn.revision, self._moved_at)
        games = [game for game in GAMES if isinstance(move, type(getattr(request, game)))]
        if not games:
            raise TypeError(f"A move is a game's message, such as a LockMove, not {move!r}.")
        getattr(request, games[0]).CopyFrom(move)
        try:
            send = self._session.move if self._session else self._connection.call
            answer: v1.SubmitMoveResponse = send(request)
        except Refused as refusal:
            if turn is None or refusal.reason not in TOO_LATE:
                raise
            if self.refresh().revision == turn.revision:
                raise  # Nothing has happened since, so the move itself is at fault.
            self._too_late = True
            return None
        self._moved_at = answer.revision
        return answer

    def set_lock(self, combination: Combination) -> v1.LockResult | None:
        """Lock: chooses the combination, such as "0042" or (0, 0, 4, 2)."""
        return self._lock(v1.LockMove(choose=self._combination(combination)))

    def attempt(self, combination: Combination) -> v1.LockResult | None:
        """Lock: tries a combination. The result has `opened`, `exact` and `misplaced`."""
        digits = self._combination(combination).digits
        return send_attempt(self._lock, digits, self.view.config.lock)

    def add_lock(
        self,
        combination: Combination | None = None,
        *,
        digits: int | None = None,
        symbols: int | None = None,
    ) -> v1.LockResult | None:
        """Practice room: adds a lock, by default a random one. attempt() tries the latest lock.

        Its size is the room's, unless you give one. The result's `lock` is its number.
        """
        add = v1.LockMove.Add(digits=digits, symbols=symbols)
        if combination is not None:
            rules, combination = self._lock_rules(), from_numpy(combination)
            symbols = symbols or rules.symbols
            if digits is None and isinstance(combination, Iterable):
                combination = digits_of(combination, symbols, None)
                add.digits = digits = len(combination)
            add.combination.digits.extend(Shape(digits or rules.digits, symbols).read(combination))
        result = self._lock(v1.LockMove(add=add))
        self.refresh()  # attempt() needs the new lock's size.
        return result

    def allow(self, attempts: int | None = None, player: str = "") -> v1.LockResult | None:
        """Lock: gives a frozen keypad more attempts, by default the limit again. 0 refuses.

        `player` is a name or an id. By default it is everyone who is waiting.
        """
        count = None if attempts is None else whole_number(attempts, "attempts")
        return self._lock(v1.LockMove(allow=v1.LockMove.Allow(player=player, attempts=count)))

    def choose_number(self, number: int) -> v1.NumberResult | None:
        """Higher or lower: chooses the number for the others to find."""
        return self._number(v1.NumberMove(choose=whole_number(number, "The number")))

    def answer_list(self, in_list: bool) -> v1.NumberResult | None:
        """Lists: says whether your number is in the last list."""
        return self._number(v1.NumberMove(in_list=in_list))

    def guess(self, number: int) -> v1.NumberResult | None:
        """Number: guesses. In higher or lower the result has a `hint`."""
        return self._number(v1.NumberMove(guess=whole_number(number, "A guess")))

    def pick_large(self, count: int) -> v1.CountdownResult | None:
        """Countdown: asks for 0 to 4 large numbers."""
        return self._countdown(v1.CountdownMove(pick_large=whole_number(count, "The count")))

    def declare(self, value: int) -> v1.CountdownResult | None:
        """Countdown: declares the number that you can make."""
        return self._countdown(v1.CountdownMove(declare=whole_number(value, "A declaration")))

    def answer(self, working: str) -> v1.CountdownResult | None:
        """Countdown: sends working, such as "6 * 11 + 2". The result has `value` and `distance`."""
        return self._countdown(v1.CountdownMove(answer=working))

    def pass_turn(self) -> None:
        """Any game: gives up for this round. In lists mode, passes only until the next list."""
        game = self.view.config.WhichOneof("game")
        if game == "lock":
            self.move(v1.LockMove(give_up={}))
            return
        move = v1.NumberMove() if game == "number" else v1.CountdownMove()
        move.pass_turn.SetInParent()
        self.move(move)

    def _lock_rules(self) -> v1.LockConfig:
        if not self.view.config.HasField("lock"):
            raise ValueError(f"Room {self.view.code} is not playing the lock game.")
        return self.view.config.lock

    def _combination(self, combination: Combination) -> v1.Combination:
        rules = self._lock_rules()
        # In a practice room the latest lock, which gets the move, may have a size of its own.
        sized = self.view.lock.locks[-1] if self.view.lock.locks else rules
        return v1.Combination(digits=list(Shape(sized.digits, sized.symbols).read(combination)))

    def _lock(self, move: v1.LockMove) -> v1.LockResult | None:
        answer = self.move(move)
        return None if answer is None else answer.lock

    def _number(self, move: v1.NumberMove) -> v1.NumberResult | None:
        answer = self.move(move)
        return None if answer is None else answer.number

    def _countdown(self, move: v1.CountdownMove) -> v1.CountdownResult | None:
        answer = self.move(move)
        return None if answer is None else answer.countdown
