"""Room: following a match, and the host's controls."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from parlour import v1
from parlour._connection import FIRST_CALL_SECONDS, Connection
from parlour._errors import ParlourError, Refused
from parlour._moves import Moves
from parlour._options import alert_destination, enum_value, room_policy
from parlour._session import Session


def game_in_play(view: v1.Room) -> Any:
    """The game's part of a view, or None if no move would be taken."""
    game = view.WhichOneof("game")
    playing = game and view.phase == v1.ROOM_PHASE_ROUND and not view.paused
    return getattr(view, str(game)) if playing else None


def describe_result(result: v1.MatchResult) -> str:
    winners = " and ".join(player.name for player in result.winners) or "Nobody"
    scores = ", ".join(f"{score.player.name} {score.points}" for score in result.scores)
    return f"{winners} won. Points: {scores}."


# A Protobuf message cannot be subclassed. repr() still shows every field.
v1.MatchResult.__str__ = describe_result  # type: ignore[method-assign, assignment]


def leave_quietly(connection: Connection, room_id: str) -> None:
    """Leaves a room during cleanup, ignoring failures so that they hide no earlier error."""
    with suppress(ParlourError):
        try:
            connection.send(v1.LeaveRoomRequest(room=room_id), FIRST_CALL_SECONDS)
        except Refused as refusal:
            if refusal.reason == "RATE_LIMITED":
                connection.call(v1.LeaveRoomRequest(room=room_id))


class Room(Moves):
    """Your place in a room, from Client.host(), join() and the like. `with` leaves it.

    Loop over turns(), and make a move for each view. In that loop a move returns None if the game
    moved on before it arrived. Any other refusal raises Refused. Use a Room from one thread.

    view    The room as last seen.
    result  How the match ended, once turns() has finished. None if the room closed first.
    """

    def __init__(self, connection: Connection, view: v1.Room) -> None:
        super().__init__(connection, view)
        self.result: v1.MatchResult | None = None
        self._followed = view.revision  # The last event that turns() has dealt with.
        self._seen_to_end = 0  # The latest match whose end events() has yielded.

    @property
    def code(self) -> str:
        """The four letters with which others join."""
        return self.view.code

    @property
    def id(self) -> str:
        """The room's permanent id, for the `room` of any request."""
        return self.view.id

    def turns(self, *, echo: bool = False, allow: int = 0) -> Iterator[v1.Room]:
        """Yields a fresh view whenever you have a task, until the match ends.

        It waits through the lobby, pauses and other players' turns. If you make no move, it waits
        for the game to change. `echo` prints what happens. A player who runs out of attempts at
        your lock gets `allow` more.

        It plays the match that is under way, or else waits for the next. But if the latest match
        has ended since you joined, and neither turns() nor events() has reached that end, it stops
        at once with that match's `result`.
        """
        offered = None
        with closing(self._views(echo)) as views:
            for view in views:
                game = game_in_play(view)
                self._turn, self._too_late = view, False
                try:
                    if game is not None and view.lock.waiting:
                        self.move(v1.LockMove(allow=v1.LockMove.Allow(attempts=allow)))
                    elif game is None or not game.task:
                        offered = None
                    elif offered != (view.round, game):
                        yield view
                        offered = None if self._too_late else (view.round, game)
                finally:
                    self._turn = None

    def events(self, after: int | None = None) -> Iterator[v1.Event]:
        """Yields each event once, in order, until you leave or the room closes.

        It starts after the revision `after`: by default that of `view`, and 0 for all history.
        """
        with self._watch(self.view.revision if after is None else after) as updates:
            for update in updates:
                for event in update.events:
                    self._seen_to_end = max(self._seen_to_end, event.match_ended.match)
                    yield event

    def add_bots(self, count: int = 1, level: str = "normal") -> None:
        """As host, seats the server's bots: "easy", "normal" or "hard"."""
        request = v1.AddBotsRequest(room=self.id, count=count)
        request.level = enum_value(v1.BotLevel.DESCRIPTOR, "level", level)
        self.view = self._connection.call(request).room

    def start(self) -> None:
        """As host, starts a match or a rematch."""
        self.view = self._connection.call(v1.StartMatchRequest(room=self.id)).room

    def ask_for_rematch(self) -> None:
        """Asks for another match, which starts once all who are present have asked."""
        self.view = self._connection.call(v1.AskForRematchRequest(room=self.id)).room

    def go_on_without(self, player: str = "") -> None:
        """Stops waiting for the one with this name or id who is away, or for all who are."""
        request = v1.GoOnWithoutRequest(room=self.id, player=player)
        request.seen_revision = self.view.revision
        self.view = self._connection.call(request).room

    def set_policy(self, **options: object) -> None:
        """As host, changes how order is kept, at any time. What is not named stays as it is.

        chat               "on", "between_rounds" or "off", for everyone but you.
        approve_newcomers  A newcomer waits until you admit() them.
        generated_names    Each newcomer is given a name such as Brave Otter.
        members_only       Only the members of the room's group may join. False admits guests.
        """
        request = v1.UpdateRoomRequest(room=self.id, policy=room_policy(options))
        self.view = self._connection.call(request).room

    def admit(self, player: str = "") -> None:
        """As host, lets in the one of `view.waiting` with this name or id, or all of them.

        It also lets back in one of `view.removed`.
        """
        request = v1.ManagePlayerRequest(room=self.id, player=player, admit=True)
        self.view = self._connection.call(request).room

    def alert(self, to: str | None) -> None:
        """Sends you a message when a lock of yours opens or freezes a keypad.

        `to` is a phone number such as "+44 7700 900123", an ntfy topic, or None to stop.
        """
        self._connection.call(v1.SetAlertsRequest(room=self.id, destination=alert_destination(to)))

    def say(self, text: str) -> None:
        """Sends a line of chat."""
        self._connection.call(v1.SendChatRequest(room=self.id, text=text))

    def leave(self) -> None:
        """Gives up your place."""
        self._connection.call(v1.LeaveRoomRequest(room=self.id))

    def __enter__(self) -> "Room":
        return self

    def __exit__(self, *_: object) -> None:
        leave_quietly(self._connection, self.id)

    def __repr__(self) -> str:
        return f"<Room {self.code}: {self.view.config.WhichOneof('game')}>"

    @contextmanager
    def _watch(self, after: int) -> Iterator[Session]:
        """While it is open, moves go through this session."""
        request = v1.WatchRoomRequest(room=self.id, after_revision=after, events_only=True)
        with closing(Session(self._connection, request)) as session:
            self._session = session
            try:
                yield session
            finally:
                if self._session is session:
                    self._session = None

    def _views(self, echo: bool) -> Generator[v1.Room, None, None]:
        """Yields the view after each change, until the match ends.

        The stream carries only events, and each view is fetched when it is needed. Streamed views
        would queue up and go stale while the program chooses a move.
        """
        self.result = None
        now = self.refresh()
        # The ends of earlier matches may still be unread, and must not stop this loop.
        past = now.match if now.phase == v1.ROOM_PHASE_LOBBY else now.match - 1
        past = max(past, self._seen_to_end)
        last_read = self._followed - 1  # One event back, so that an update arrives at once.
        with self._watch(last_read) as updates:

            def read_up_to(revision: int) -> bool:
                nonlocal last_read
                while last_read < revision:
                    update = next(updates, None)
                    if update is None or self._follow(update, past, echo):
                        return False
                    last_read = update.revision
                return True

            shown = 0
            # Read a view's events before yielding it, since one of them may end the match.
            while read_up_to(shown + 1) and read_up_to(self.refresh().revision):
                shown = self.view.revision
                yield self.view
        self.refresh()

    def _follow(self, update: v1.WatchRoomResponse, past: int, echo: bool) -> bool:
        """Handles the new events, and says whether a match later than `past` has ended."""
        for event in update.events:
            if event.revision <= self._followed:
                continue
            self._followed = event.revision
            if echo and event.text:
                print(event.text, flush=True)
            if event.HasField("match_ended") and event.match_ended.match > past:
                self.result = event.match_ended
                return True
        return False
