"""A player on a server."""

import getpass
import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import Any

from parlour import v1
from parlour._connection import Connection
from parlour._errors import Refused
from parlour._options import POLICY_OPTIONS, option_paths, own_puzzles, room_config, room_policy
from parlour._room import Room
from parlour._saved_login import SavedLogins
from parlour._tournament import matches
from parlour.v1.calls import Calls


def default_name() -> str:
    """The login name with a random suffix, since players in one room may share a login."""
    try:
        login = getpass.getuser()
    except (KeyError, OSError):
        login = "Python"
    return f"{login[:17]} {secrets.token_hex(3)}"


def checked_token(token: str, advice: str) -> str:
    if not re.fullmatch(r"[!-~]{1,1024}", token.strip()):
        raise ValueError(f"That is not a token. {advice}")
    return token.strip()


class Client(Calls):
    """A player on a server. Threads may share one.

    name         What others call you. By default your login name and a random tag.
    remember     Be the same player on every run with this name or login code. The login is saved
                 on this computer, and shared with the console. Without it, each Client is new.
    login_code   Be the player with this code, from a group's slip or from another device.
    server       HOST or HOST:PORT. By default PARLOUR_SERVER, or else 127.0.0.1:7952.
    token        The `token` of an earlier Client, to be that player again.
    password     The server's password. By default PARLOUR_PASSWORD.
    tls          Use TLS, and trust the public certificate authorities.
    tls_ca       Use TLS, and trust the certificate in this file. By default PARLOUR_TLS_CA.
    patience     Seconds to keep retrying after losing the connection to the server.
    admin_token  The contents of the server's admin.token, for call() to use with AdminService.
    program      Say in each room and tournament that a program plays. It is then not rated there.

    Calls raise Refused if the server rejects them, and Unreachable if it does not answer.
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        server: str | None = None,
        token: str | None = None,
        password: str | None = None,
        tls: bool = False,
        tls_ca: str | os.PathLike[str] | None = None,
        patience: float = 10.0,
        remember: bool = False,
        login_code: str | None = None,
        admin_token: str | None = None,
        program: bool = False,
    ) -> None:
        if token is not None:
            token = checked_token(token, "Give the `token` of an earlier Client.")
            if remember or login_code is not None:
                raise ValueError("A token says who you are, so leave out remember and login_code.")
        if remember and name is None and login_code is None:
            raise ValueError("To be remembered, give a name or a login_code.")
        if admin_token is not None:
            admin_token = checked_token(admin_token, "Give the contents of admin.token.")
        self._connection = Connection(server, tls, tls_ca, patience)
        self._connection.admin_token = admin_token or ""
        self._logins: SavedLogins | None = None
        self._program = program
        with ExitStack() as closing:
            closing.callback(self._connection.close)
            if remember:
                self._player = self._sign_in_again(name, login_code, password)
            else:
                self._player = self._sign_in(name, token, login_code, password)
            self._closing = closing.pop_all()

    @property
    def player(self) -> v1.Player:
        """Your `id` and `name`."""
        return self._player

    @property
    def token(self) -> str:
        """The secret that proves who you are. Keep it to come back as the same player."""
        return self._connection.token

    @property
    def server(self) -> str:
        """The server's address."""
        return self._connection.address

    def host(
        self,
        game: str,
        *,
        preset: str = "",
        private: bool = False,
        password: str = "",
        spectate: bool | None = None,
        group: str = "",
        puzzles: Iterable[tuple[Iterable[int], int]] | str | os.PathLike[str] | None = None,
        **options: object,
    ) -> Room:
        """Makes a room for "lock", "number" or "countdown", and sits in it unless you `spectate`.

        Options are named as in the rules: host("number", mode="higher_lower", rounds=3). Those of
        Room.set_policy() work here too.

        preset   Ready-made options, such as "family", "class" or "club". Others override them.
        group    The id of a group of yours, for whose table the rounds count.
        puzzles  Your own for Countdown, such as [((6, 11, 2), 68)], or the path of a file of them.
        """
        rules = {name: options.pop(name) for name in POLICY_OPTIONS if name in options}
        request = v1.CreateRoomRequest(
            config=room_config(game, options),
            policy=room_policy(rules) if rules else None,
            private=private,
            password=password,
            spectate=bool(spectate),
            seated=spectate is False,
            group=group,
            preset=preset,
            program=self._program,
            changed_fields=option_paths(game, options) if preset else [],
        )
        if puzzles is not None:
            if game != "countdown":
                raise TypeError(f"A {game} room has no option 'puzzles'.")
            request.config.countdown.puzzles.extend(own_puzzles(self._connection, puzzles))
        return Room(self._connection, self.call(request).room)

    def join(self, code: str, *, password: str = "", spectate: bool = False) -> Room:
        """Takes a seat in the room with this code, or with `spectate` only watches."""
        if not isinstance(code, str):
            raise TypeError(f"A room's code is four letters, such as 'KXTB', not {code!r}.")
        request = v1.JoinRoomRequest(
            room=code.strip(), password=password, spectate=spectate, program=self._program
        )
        return Room(self._connection, self.call(request).room)

    def quick_match(self, game: str, **options: object) -> Room:
        """Joins other players who ask for the same game. The match starts automatically."""
        request = v1.QuickMatchRequest(config=room_config(game, options), program=self._program)
        return Room(self._connection, self.call(request).room)

    def tournament(self, code: str, *, patience: float = 120.0) -> Iterator[Room]:
        """Enters the tournament with this code, and yields the room of each of your matches.

            for room in client.tournament("KXTB27"):
                play(room)

        The loop ends with the tournament, and waits `patience` seconds for a lost server. You give
        up a match by going on before its end, or by raising an exception.
        """
        if not isinstance(code, str):
            raise TypeError(f"A tournament's code is like 'KXTB27', not {code!r}.")
        request = v1.EnterTournamentRequest(tournament=code.strip(), program=self._program)
        return matches(self._connection, self.call(request).tournament.code, patience)

    def assignment(self, assignment_id: str) -> Iterator[Room]:
        """Yields each room of your group's homework or contest, until you have played it all.

        It also ends if the teacher stops the work or starts it again. If the program stops, the
        room waits, and the next run goes on from there.
        """
        while True:
            try:
                code = self.call(v1.StartAssignmentRequest(assignment=assignment_id.strip())).room
            except Refused as refusal:
                if refusal.reason == "ALREADY_DONE":
                    return
                raise
            room = self.join(code)
            yield room
            if room.result is None or room.result.ended_early:
                return

    def solve(self, tiles: Iterable[int], target: int) -> v1.SolveCountdownResponse:
        """Has the server solve a Countdown puzzle. The answer has `expression` and `value`."""
        return self.call(v1.SolveCountdownRequest(tiles=tiles, target=target))

    def close(self) -> None:
        """Disconnects. Seats are kept for the token, but this client's ComboLocks stop working."""
        self._closing.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Client {self.player.name!r} at {self.server}>"

    def _call(self, request: Any) -> Any:
        return self._connection.call(request)

    def _note_room(self, room: Room) -> None:
        if self._logins is not None:
            self._logins.note_room(self._player, room.code)

    def _sign_in_again(self, name: str | None, code: str | None, password: str | None) -> v1.Player:
        logins = SavedLogins(self._connection, name, code)
        player = self._sign_in(name, logins.proven_token(), code, password)
        logins.save(player)
        self._logins = logins
        return player

    def _sign_in(
        self, name: str | None, token: str | None, code: str | None, password: str | None
    ) -> v1.Player:
        if token is not None:
            self._connection.token = token
            return self.call(v1.GetPlayerRequest()).player
        if code is not None:
            signed_in = self.call(v1.SignInRequest(code=code.strip()))
            self._connection.token = signed_in.token
            return signed_in.player
        request = v1.CreatePlayerRequest(
            name=default_name() if name is None else name,
            server_password=password or os.environ.get("PARLOUR_PASSWORD", ""),
        )
        created = self.call(request)
        self._connection.token = created.token
        return created.player
