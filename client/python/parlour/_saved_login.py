"""Saved logins, in the console's own files, so that a name is one player in both.

client/console/api/saved_login.cc defines the format: one "FIELD VALUE" a line. Every program
that writes a file keeps the fields that it does not know.
"""

import hashlib
import hmac
import os
import re
import secrets
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from parlour import v1
from parlour._connection import Connection
from parlour._errors import ParlourError

MOST_CANDIDATES = 32
OLD_TOKENS_KEPT = 8
GAMES_KEPT = 50
FIELDS = {"server", "name", "token", "old_token", "player", "code", "tls", "game"}


def players_folder() -> Path:
    state = Path(os.environ.get("XDG_STATE_HOME", ""))
    return (state if state.is_absolute() else Path.home() / ".local/state") / "parlour/players"


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split()).casefold())


def code_digest(code: str) -> str:
    return hashlib.sha256(re.sub(r"[\s-]", "", code).upper().encode()).hexdigest()


class LoginFile:
    """One name on one server. A damaged file is treated as missing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: list[list[str]] = []
        with suppress(OSError, UnicodeError):
            text = path.read_text(encoding="utf-8")
            self.lines = [line.split(" ", 1) for line in text.split("\n") if " " in line]

    def values(self, field: str) -> list[str]:
        return [value for name, value in self.lines if name == field]

    def by_token(self, field: str) -> dict[str, str]:
        """Reads the lines "FIELD TOKEN VALUE"."""
        return dict(value.split(" ", 1) for value in self.values(field) if " " in value)

    @property
    def tokens(self) -> list[str]:
        return [token for token in self.values("token") + self.values("old_token") if token]

    def write(self) -> None:
        self.path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.parent.mkdir(mode=0o700, exist_ok=True)
        handle, scratch = tempfile.mkstemp(dir=self.path.parent)  # Only its owner can read it.
        try:
            with os.fdopen(handle, "w", encoding="utf-8", newline="\n") as file:
                file.writelines(f"{field} {value}\n" for field, value in self.lines)
                file.flush()
                os.fsync(handle)
            Path(scratch).replace(self.path)
        finally:
            Path(scratch).unlink(missing_ok=True)


class SavedLogins:
    """Finds and saves the token for a login code, or else for a name, on one server."""

    def __init__(self, connection: Connection, name: str | None, login_code: str | None) -> None:
        self._connection = connection
        self._name = name
        self._code = None if login_code is None else code_digest(login_code)

    def proven_token(self) -> str | None:
        """A token that the server has proved that it issued."""
        candidates = list(self._candidates())[:MOST_CANDIDATES]
        address, nonce = self._connection.address, secrets.token_bytes(16)
        players = [player for _, player, _ in candidates]
        answer = self._connection.call(
            v1.ProveServerRequest(players=players, nonce=nonce, address=address)
        )
        message = f"{'own' if answer.own_address else 'other'} {address} ".encode() + nonce
        for token, _, here in candidates:
            proof = hmac.digest(hashlib.sha256(token.encode()).digest(), message, "sha256")
            # At a new address that the server does not own, a stranger may be passing answers on.
            if (here or answer.own_address) and proof in answer.proofs:
                return token
        return None

    def save(self, player: v1.Player) -> None:
        name = " ".join((self._name or player.name).split())
        file, token = LoginFile(self._path(name)), self._connection.token
        players, codes = file.by_token("player"), file.by_token("code")
        if players.get(token) == player.id and self._code in (None, codes.get(token)):
            return
        players[token] = player.id
        if self._code is not None:
            codes[token] = self._code
        tokens = [token, *(each for each in file.tokens if each != token)][: 1 + OLD_TOKENS_KEPT]
        games = file.values("game") if tokens[:1] == file.tokens[:1] else []
        others = [line for line in file.lines if line[0] not in FIELDS]
        file.lines = [["server", self._connection.address], ["name", name], ["token", tokens[0]]]
        file.lines += [["old_token", each] for each in tokens[1:]]
        for field, values in {"player": players, "code": codes}.items():
            file.lines += [[field, f"{each} {values[each]}"] for each in tokens if each in values]
        if self._connection.tls:
            authority = self._connection.tls_ca
            file.lines.append(["tls", str(Path(authority).absolute()) if authority else ""])
        file.lines += [["game", game] for game in games] + others
        try:
            file.write()
        except OSError as error:
            raise ParlourError(
                f"The login cannot be saved in {file.path.parent}: {error}"
            ) from None

    def note_room(self, player: v1.Player, code: str) -> None:
        """Lets `parlour allow CODE` find this player. The console drops closed rooms."""
        file = LoginFile(self._path(self._name or player.name))
        if file.tokens:
            games = [game for game in file.values("game") if game != code][1 - GAMES_KEPT :]
            file.lines = [line for line in file.lines if line[0] != "game"]
            file.lines += [["game", game] for game in [*games, code]]
            with suppress(OSError):
                file.write()

    def _path(self, name: str) -> Path:
        address = re.sub("^localhost:", "127.0.0.1:", self._connection.address)
        key = f"{'tls' if self._connection.tls else 'plain'} {address}\n{folded(name)}"
        return players_folder() / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.player"

    def _candidates(self) -> Iterator[tuple[str, str, bool]]:
        """Each token, its player, and whether it was saved for this address. Those come first."""
        files = [LoginFile(path) for path in players_folder().glob("*.player")]
        named = [(file, "".join(file.values("name"))) for file in files]
        for here in (True, False):
            for file, name in named:
                # A token that was issued over TLS is never sent without it.
                exposed = file.values("tls") and not self._connection.tls
                if exposed or here != (file.path == self._path(name)):
                    continue
                players, codes = file.by_token("player"), file.by_token("code")
                same_name = folded(name) == folded(self._name or "")
                for token in file.tokens:
                    wanted = codes.get(token) == self._code if self._code else same_name
                    if wanted and token in players:
                        yield token, players[token], here
