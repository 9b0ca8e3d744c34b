"""The server and the console name no game outside the games' own folders and catalogues."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAMES = [folder.name for folder in (ROOT / "server/games").iterdir() if folder.is_dir()]
# The calls in server/service/puzzles are each about one game, as their names say.
OWN_FOLDERS = {*GAMES, "puzzles"}


def naming(game):
    """Matches the generated names, namespace and headers of a game."""
    # A team and a puzzle have a number too, and mutexes and weak pointers have a lock().
    owners = ["team", "puzzle", r"\block", "weak", "room_", "planned"]
    others = "".join(rf"(?<!{name})" for name in owners)
    return (
        rf"\b(has|mutable)_{game}\(|{others}[.>]{game}\(\)"
        rf"|::k{game.title()}\b|\b{game}::|games/{game}/"
        rf"|v1::({game.title()}|{game.upper()}_|GAME_{game.upper()})"
    )


class GameFolders(unittest.TestCase):
    def test_no_game_is_named_outside_its_folder(self):
        pattern = re.compile("|".join(map(naming, GAMES)))
        self.assertRegex("config.has_lock()", pattern)
        for top in ("server/room", "server/games", "server/service", "client/console"):
            for path in (ROOT / top).rglob("*"):
                own = set(path.relative_to(ROOT).parts) & OWN_FOLDERS or path.name == "catalogue.cc"
                if path.suffix in (".cc", ".h") and not own:
                    self.assertIsNone(pattern.search(path.read_text(encoding="utf-8")), path)


if __name__ == "__main__":
    unittest.main()
