"""A player on a server."""

import getpass
import os
import re
import secrets
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any

from parlour import v1
from parlour._connection import Connection
from parlour._options import room_config
from parlour._room import Room
from parlour.v1.calls import Calls


def default_name() -> str:
    """The login name with a random suffix, since players in one room may share a login."""
    try:
        login = getpass.getuser()
    except (KeyError, OSError):
        login = "Python"
    return f"{login[:17]} {secrets.token_hex(3)}"


class Client(Calls):
    """A player on a server. Threads may share one.

    name      What others call you. By default your login name and a random tag.
    server    HOST or HOST:PORT. By default PARLOUR_SERVER, or else 127.0.0.1:7952.
    token     The `token` of an earlier Client, to be that player again.
    password  The server's password. By default PARLOUR_PASSWORD.
    tls       Use TLS, and trust the public certificate authorities.
    tls_ca    Use TLS, and trust the certificate in this file. By default PARLOUR_TLS_CA.
    patience  Seconds to keep retrying after losing the connection to the server.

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
    ) -> None:
        if token is not None and not re.fullmatch(r"[!-~]{1,1024}", token.strip()):
            raise ValueError("That is not a token. Give the `token` of an earlier Client.")
        self._connection = Connection(server, tls, tls_ca, patience)
        with ExitStack() as closing:
            closing.callback(self._connection.close)
            self._player = self._sign_in(name, token, password)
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
        self, game: str, *, private: bool = False, password: str = "", **options: object
    ) -> Room:
        """Makes a room for "lock", "number" or "countdown", and sits in it.

        Options are named as in the rules: host("number", mode="higher_lower", rounds=3).
        """
        config = room_config(game, options)
        request = v1.CreateRoomRequest(config=config, private=private, password=password)
        return Room(self._connection, self.call(request).room)

    def join(self, code: str, *, password: str = "", spectate: bool = False) -> Room:
        """Takes a seat in the room with this code, or with `spectate` only watches."""
        if not isinstance(code, str):
            raise TypeError(f"A room's code is four letters, such as 'KXTB', not {code!r}.")
        request = v1.JoinRoomRequest(room=code.strip(), password=password, spectate=spectate)
        return Room(self._connection, self.call(request).room)

    def quick_match(self, game: str, **options: object) -> Room:
        """Joins other players who ask for the same game. The match starts automatically."""
        request = v1.QuickMatchRequest(config=room_config(game, options))
        return Room(self._connection, self.call(request).room)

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

    def _sign_in(self, name: str | None, token: str | None, password: str | None) -> v1.Player:
        if token is not None:
            self._connection.token = token.strip()
            return self.call(v1.GetPlayerRequest()).player
        request = v1.CreatePlayerRequest(
            name=default_name() if name is None else name,
            server_password=password or os.environ.get("PARLOUR_PASSWORD", ""),
        )
        created = self.call(request)
        self._connection.token = created.token
        return created.player
