"""The Python examples of the manual, run from their own text."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from loopback import PROGRAMS, ROOT, ServedTest, read_until


def blocks(heading: str, name: str = "api") -> list[tuple[str, str, str]]:
    """For each code block under the heading: the line before it, its language and its text."""
    page = (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)```", section, re.DOTALL)


class PagesTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve("--bot-pace-percent", "1")
        self.folder = self.server.folder
        self.activation = ""
        self.console: subprocess.Popen[str] | None = None
        self.code = ""

    def test_the_package_examples_run_from_top_to_bottom(self) -> None:
        examples = blocks("The Python package")
        source = "".join(text for _, language, text in examples if language == "python")
        self.assertIn("ROOM_NOT_FOUND", self.python(source))

    def test_the_command_that_generates_stubs_works(self) -> None:
        self.finish(
            self.start(
                "curl",
                "--noproxy",
                "*",
                "-sO",
                f"http://{self.server.address}/assets/protos.zip",
                cwd=self.folder,
            )
        )
        shutil.unpack_archive(self.folder / "protos.zip", self.folder / "proto")
        ((_, _, commands),) = blocks("Generating stubs")
        self.finish(self.start("bash", "-ec", commands, cwd=self.folder))
        stubs = (self.folder / "stubs/parlour/v1/room_service_pb2_grpc.py").read_text()
        self.assertIn("class RoomServiceStub", stubs)

    def be_a_newcomer(self) -> None:
        """Has no checkout, and knows the server only by what is typed."""
        del os.environ["PYTHONPATH"], os.environ["PARLOUR_SERVER"]
        os.environ["PATH"] = f"{Path(sys.executable).resolve().parent}:{os.environ['PATH']}"
        # pip must make do with what is installed.
        os.environ.update(PIP_NO_INDEX="1", no_proxy="127.0.0.1")

    def test_the_exercises_run_under_the_served_package(self) -> None:
        self.be_a_newcomer()
        self.type("python3 -m venv --system-site-packages .venv")
        self.type(". .venv/bin/activate")
        ((_, _, commands),) = blocks("On your own computer", "python")
        output = "".join(map(self.type, commands.splitlines()))
        self.assertRegex(output, r"count_down: mean [\d,]+, worst [\d,]+\nSequential \(built in\)")
        self.assertIn("The match is over.", output)
        self.assertIn("Not yet. magicLists should be", self.type("python number_guesser.py"))
        for heading, name in [("Crack 1,000 locks", "count_up"), ("A bot", "next_try")]:
            (self.folder / "example.py").write_text(blocks(heading, "python")[0][2])
            self.assertIn(f"{name}: mean", self.type("python example.py"))

    def test_every_command_of_the_tutorial_works(self) -> None:
        self.be_a_newcomer()
        output = ""
        for lead, language, text in blocks("A first bot in Python"):
            if language == "python":
                (self.folder / re.findall(r"`(\w+\.py)`", lead)[-1]).write_text(text)
            elif language == "sh":
                output += "".join(self.type(command) for command in text.splitlines())
        self.assertEqual(len(re.findall(r"won\. Points: .*Cracker \d+", output)), 2)
        self.assertEqual(output.count("The match is over."), 2)

    def type(self, command: str) -> str:
        """Runs one command as the reader would, and gives its output."""
        command = command.replace("127.0.0.1:7952", self.server.address)
        if command.startswith("parlour "):
            self.console = self.start(*shlex.split(f"{PROGRAMS}/{command}"), cwd=self.folder)
            self.code = re.findall("Room ([A-Z]{4})", read_until(self.console, "Room "))[0]
            return ""
        line = self.activation + command.replace("KXTB", self.code)
        process = self.start("bash", "-ec", line, cwd=self.folder)
        if command.startswith(". "):
            self.activation = f"{command}; "
        if self.console is not None and "KXTB" in command:
            read_until(self.console, "joined")
            print("start", file=self.console.stdin, flush=True)
            read_until(self.console, "has set the lock")
            print("give up", file=self.console.stdin, flush=True)
        return self.finish(process)
