"""The commands of the README, run from its own text and offline."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from loopback import PROGRAMS, ROOT, ServedTest

README = (ROOT / "README.md").read_text(encoding="utf-8")
BLOCKS: list[str] = re.findall(r"(?ms)^```sh\n(.*?)^```$", README)


class ReadmeTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve()

    def test_the_python_commands_install_the_package_and_run_the_exercise(self) -> None:
        (commands,) = (block for block in BLOCKS if "pip install" in block)
        folder = self.server.folder
        self.server.kill()
        shutil.copytree(ROOT / "client/python", folder / "client/python")
        del os.environ["PYTHONPATH"]
        os.environ["PATH"] = f"{Path(sys.executable).resolve().parent}:{os.environ['PATH']}"
        # pip must make do with what is installed, and with no setting that lifts Debian's guard.
        os.environ.pop("PIP_BREAK_SYSTEM_PACKAGES", None)
        os.environ.update(PIP_NO_INDEX="1", PIP_CONFIG_FILE=os.devnull)

        apt, *rest = commands.splitlines()
        self.assertRegex(apt, "^sudo apt install ")
        installed = (ROOT / "deploy/scripts/packages/test.txt").read_text().split()
        self.assertLessEqual(set(shlex.split(apt, comments=True)[3:]), set(installed))
        output = self.finish(self.start("bash", "-ec", "\n".join(rest), cwd=folder))
        self.assertIn("Counting upwards: mean", output)
        self.assertTrue((folder / "attempts.png").exists())

    def test_the_commands_that_solve_puzzles_succeed(self) -> None:
        commands = re.findall(r"`\./run ((?:solve|sweep|lab)\b[^`]*)`", README)
        self.assertTrue(commands)
        for command in commands:
            self.assertTrue(self.finish(self.start(PROGRAMS / "parlour", *shlex.split(command))))

    def test_the_commands_that_build_or_serve_the_network_name_real_options(self) -> None:
        lines = [line for block in BLOCKS for line in block.splitlines() if line[:5] == "./run"]
        self.assertTrue(lines)
        own = self.finish(self.start(ROOT / "run", "help"))
        for line in lines:
            words = shlex.split(line, comments=True)[1:]
            if words and f"./run {words[0]} " not in own:
                usage = self.finish(self.start(PROGRAMS / "parlour", *words, "--help"))
                self.assertRegex(usage, f"Usage: .*{words[0]}")
                for option in (word for word in words if word.startswith("--")):
                    host = self.finish(self.start(PROGRAMS / "parlour", words[0], "--help"))
                    self.assertIn(option, usage + host)
