"""Every example, run as a program."""

import importlib.util
import os
import pty
import subprocess
import sys
from pathlib import Path
from typing import Any

from loopback import ROOT, ServedTest
from parlour import v1

EXAMPLES = ROOT / "client/python/examples"


class ExamplesTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve("--bot-pace-percent", "1")

    def match(self, game: str, **options: Any) -> v1.MatchResult:
        """Two copies of a bot play, while the host only watches."""
        room = self.player("Host").host(game, spectate=True, pause_seconds=0, rounds=2, **options)
        bots = [self.start(sys.executable, EXAMPLES / f"{game}_bot.py", room.code) for _ in "ab"]
        next(event for event in room.events() if len(room.refresh().seats) == 2)
        room.start()
        for bot in bots:
            self.assertIn("The match is over.", self.finish(bot))
        self.assertEqual(list(room.turns()), [])
        assert room.result is not None
        return room.result

    def test_each_bot_plays_a_server_bot_when_given_no_code(self) -> None:
        self.serve()  # At the usual pace, as a reader meets it.
        bots = [self.start(sys.executable, path) for path in EXAMPLES.glob("*_bot.py")]
        self.assertEqual(len(bots), 3)
        for bot in bots:
            self.assertIn("The match is over.", self.finish(bot))

    def test_the_lock_bot_opens_locks_under_other_options(self) -> None:
        self.assertTrue(self.match("lock", mode="turns", keypad_only=True, symbols=4).winners)
        self.assertTrue(self.match("lock", clues="none", distinct=True, symbols=4).winners)

    def test_the_number_bot_sets_and_finds_numbers_in_both_modes(self) -> None:
        for result in [self.match("number", lies=1), self.match("number", mode="higher_lower")]:
            self.assertEqual([score.points > 0 for score in result.scores], [True, True])

    def test_the_countdown_bot_picks_and_declares(self) -> None:
        result = self.match("countdown", rules="tv", format="declare", difficulty="easy")
        self.assertEqual([score.points for score in result.scores], [20, 20])

    def test_the_exercise_plots_both_strategies(self) -> None:
        self.require(importlib.util.find_spec("matplotlib"), "matplotlib")
        script, folder = EXAMPLES / "crack_locks.py", self.server.folder
        output = self.finish(self.start(sys.executable, script, "--locks", "20", cwd=folder))
        self.assertRegex(output, r"Counting upwards: mean [\d,]+.*\nGuessing at random: mean")
        self.assertTrue(Path(folder, "attempts.png").read_bytes().startswith(b"\x89PNG"))

    def test_the_exercise_shows_its_progress_on_a_terminal_and_needs_no_server(self) -> None:
        self.require(importlib.util.find_spec("matplotlib"), "matplotlib")
        self.server.kill()
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        command = [sys.executable, str(EXAMPLES / "crack_locks.py"), "--locks", "2"]
        subprocess.run(
            command, cwd=self.server.folder, stdout=terminal, stderr=terminal, check=True
        )
        self.assertRegex(os.read(screen, 4_096).decode(), r"Counting upwards \[#{15} {15}\] 1/2")
