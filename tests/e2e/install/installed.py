"""Parlour installed in a temporary folder, and ways to use it from there."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("PARLOUR_BUILD_DIR", ROOT / "build"))
TIMEOUT_SECONDS = 120

# A lock of one digit, and keys that are sure to open it.
MATCH = ["--name", "Ada", "host", "lock", "--digits", "1", "--rounds", "1"]
KEYS = "\n".join(["start", *"0123456789", ""])
WON = "The match is over. Ada wins"


def output_of(*command: str | Path, env: dict[str, str] | None = None, typed: str = "") -> str:
    """Runs a command outside the checkout. It must succeed."""
    done = subprocess.run(
        command,
        cwd="/",
        env=env,
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=TIMEOUT_SECONDS,
        check=False,
    )
    assert done.returncode == 0, f"{command} gave status {done.returncode}:\n{done.stdout}"
    return done.stdout


class Installed(unittest.TestCase):
    """Installs once for a class of tests, and gives each test a home folder of its own."""

    folder: Path
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp(prefix="parlour install "))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.prefix = cls.folder / "usr"
        cls.install()

    @classmethod
    def install(cls) -> None:
        output_of("cmake", "--install", BUILD, "--prefix", cls.prefix)

    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(dir=self.folder))
        self.environment = {
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "PARLOUR_NO_DISCOVERY": "1",
            "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin",
        }

    def need(self, condition: object, why: str) -> None:
        """Skips the test unless the condition holds. In CI it fails instead."""
        if not condition:
            (self.fail if "PARLOUR_NO_SKIPS" in os.environ else self.skipTest)(why)

    def call(self, program: str, *arguments: str, typed: str = "") -> str:
        command = [self.prefix / "bin" / program, *arguments]
        return output_of(*command, env=self.environment, typed=typed)

    def start_server(self, *flags: str) -> str:
        """Gives its address."""
        command = [self.prefix / "bin/parlour-server", "--listen", "127.0.0.1:0", *flags]
        server = subprocess.Popen(
            command, cwd="/", env=self.environment, stdout=subprocess.PIPE, text=True
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout
        return server.stdout.readline().removeprefix("listening on ").strip()
