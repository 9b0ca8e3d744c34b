"""A real server for each test, and the programs that play on it."""

import os
import queue
import re
import shutil
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BIN = Path(os.environ.get("PARLOUR_BIN_DIR", ROOT / "build/bin"))
TIMEOUT_SECONDS = 120  # Enough to compile Go's gRPC on a busy machine.

RACER = ["node", "client/examples/node/dist/racer.js"]
CRACKER = ["client/examples/go/bin/cracker"]
GUESSER = ["client/examples/grpcurl/guesser.sh"]
NEEDS = {
    "racer": ["node", "npm"],
    "cracker": ["go", "protoc-gen-go", "protoc-gen-go-grpc"],
    "guesser": ["grpcurl", "jq"],
}


class Program:
    """A child process whose output, errors included, is read line by line."""

    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.output = ""
        self._lines: queue.Queue[str] = queue.Queue()
        self._process = subprocess.Popen(
            command,
            cwd=ROOT,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        threading.Thread(target=self._collect, daemon=True).start()

    def _collect(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put("")

    def _next_line(self) -> str:
        try:
            line = self._lines.get(timeout=TIMEOUT_SECONDS)
        except queue.Empty:
            raise AssertionError(
                f"The program printed nothing more after:\n{self.output}"
            ) from None
        self.output += line
        return line

    def expect(self, pattern: str) -> re.Match[str]:
        """Reads on to the next line that matches."""
        while line := self._next_line():
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"The program ended without {pattern!r}:\n{self.output}")

    def type(self, line: str) -> None:
        assert self._process.stdin
        print(line, file=self._process.stdin, flush=True)

    def finish(self, status: int = 0) -> str:
        """Waits for the program to end with this status, and gives all that it printed."""
        while self._next_line():
            pass
        actual = self._process.wait(TIMEOUT_SECONDS)
        assert actual == status, f"Status {actual}, after:\n{self.output}"
        return self.output

    def kill(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        self._process.stdin.close()


class ExampleTest(unittest.TestCase):
    """Gives each test a server of its own, and ends every program that the test started."""

    def setUp(self) -> None:
        self.folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("PARLOUR_")}
        self.environment |= {
            "PARLOUR_NO_DISCOVERY": "1",
            "PARLOUR_SERVER": "127.0.0.1:0",
            "PARLOUR_PASSWORD": 'open "sesame"',
            "XDG_CONFIG_HOME": self.folder,
            "XDG_DATA_HOME": self.folder,
            "XDG_STATE_HOME": self.folder,
            "npm_config_update_notifier": "false",
        }
        self.start_server()

    def start_server(self) -> None:
        """Starts the server, or starts it again with the same address and data."""
        flags = ["--listen", self.environment["PARLOUR_SERVER"], "--data", f"{self.folder}/server"]
        self.server = self.start(str(BIN / "parlour-server"), *flags, "--bot-pace-percent", "1")
        self.environment["PARLOUR_SERVER"] = self.server.expect(r"listening on (\S+)")[1]
        self.server.expect("^ready")

    def start(self, *command: str) -> Program:
        program = Program(list(command), self.environment)
        self.addCleanup(program.kill)
        return program

    def host(self, options: str) -> tuple[Program, str]:
        """Has Ada host a game at the console, and gives her console and the room's code."""
        flags = ["--plain", "--name", "Ada"]
        console = self.start(str(BIN / "parlour"), "host", *options.split(), *flags)
        return console, console.expect(r"^Room (\w{4})")[1]

    def need(self, *examples: str) -> None:
        """Skips the test unless the tools of these examples are here. In CI it fails instead."""
        missing = [tool for name in examples for tool in NEEDS[name] if not shutil.which(tool)]
        if missing:
            stop = self.fail if "PARLOUR_NO_SKIPS" in os.environ else self.skipTest
            stop(f"Not installed: {', '.join(missing)}.")
