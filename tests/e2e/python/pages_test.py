"""The two Python sections of docs/api.md, run from their own text."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from loopback import PROGRAMS, ROOT, ServedTest, read_until


def blocks(heading: str) -> list[tuple[str, str, str]]:
    """For each code block under the heading: the line before it, its language and its text."""
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)```", section, re.DOTALL)


class PagesTest(ServedTest):
    def setUp(self) -> None:
        self.folder = self.serve("--bot-pace-percent", "1").folder
        self.activation = ""
        self.console: subprocess.Popen[str] | None = None
        self.code = ""

    def test_the_package_examples_run_from_top_to_bottom(self) -> None:
        examples = blocks("The Python package")
        source = "".join(text for _, language, text in examples if language == "python")
        self.assertIn("ROOM_NOT_FOUND", self.python(source))

    def test_the_command_that_generates_stubs_works(self) -> None:
        (self.folder / "proto").symlink_to(ROOT / "proto")
        ((_, _, commands),) = blocks("Generating stubs")
        self.finish(self.start("bash", "-ec", commands, cwd=self.folder))
        stubs = (self.folder / "stubs/parlour/v1/room_service_pb2_grpc.py").read_text()
        self.assertIn("class RoomServiceStub", stubs)

    def test_every_command_of_the_tutorial_works(self) -> None:
        shutil.copytree(ROOT / "client/python", self.folder / "client/python")
        (self.folder / "build").mkdir()
        (self.folder / "build/bin").symlink_to(PROGRAMS)
        del os.environ["PYTHONPATH"]
        os.environ["PATH"] = f"{Path(sys.executable).resolve().parent}:{os.environ['PATH']}"
        # pip must make do with what is installed. It reads the 0 as --no-build-isolation.
        os.environ.update(PIP_NO_INDEX="1", PIP_NO_BUILD_ISOLATION="0")

        output = ""
        for lead, language, text in blocks("A first bot in Python"):
            if language == "python":
                (self.folder / re.findall(r"`(\w+\.py)`", lead)[-1]).write_text(text)
            elif language == "sh":
                output += "".join(self.type(command) for command in text.splitlines())
        self.assertRegex(output, r"<ComboLock: 4 digits from 0 to 9, open after [\d,]+ attempt")
        self.assertEqual(output.count("The match is over."), 2)

    def type(self, command: str) -> str:
        """Runs one command as the reader would, and gives its output."""
        if command.startswith("build/bin/parlour-server"):
            words = shlex.split(command.replace(":7952", ":0"))
            server = self.start(*words, "--data", "own", "--bot-pace-percent", "1", cwd=self.folder)
            os.environ["PARLOUR_SERVER"] = read_until(server, "listening on").split()[-1]
            return ""
        if command.startswith("build/bin/parlour "):
            self.console = self.start(*shlex.split(command), cwd=self.folder)
            self.code = re.findall("Room ([A-Z]{4})", read_until(self.console, "Room "))[0]
            return ""
        line = self.activation + command.replace("KXTB", self.code)
        process = self.start("bash", "-ec", line, cwd=self.folder)
        if command.startswith(". "):
            self.activation = f"{command}; "
        if self.console is not None and "KXTB" in command:
            read_until(self.console, "joined")
            print("start", file=self.console.stdin, flush=True)
            read_until(self.console, "found")
            print("pass", file=self.console.stdin, flush=True)
        return self.finish(process)
