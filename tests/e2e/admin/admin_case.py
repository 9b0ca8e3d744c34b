"""What the tests of administration share."""

import json
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from transport_case import TransportTest
from transports import TIMEOUT, BinaryHttp

from loopback import PROGRAMS, ROOT

RELEASED_DATA = ROOT / "tests/fixtures/release-1.0.0"
RELEASED_BOB = (RELEASED_DATA / "seen.txt").read_text().split()[0]
FORMER = "A former player"
GUESSING = {
    "rounds": 1,
    "clocks": False,
    "pause_seconds": 0,
    "number": {"mode": "NUMBER_MODE_HIGHER_LOWER", "house": True},
}
CHATTY = [f"--max-{kind}-per-second=100000" for kind in ("chat", "calls")]


def run(*command, typed=""):
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=TIMEOUT)


def write_certificate(folder):
    """Writes cert.pem and key.pem, and gives a copy of the former for clients to trust."""
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=p"
    files = ["-keyout", folder / "key.pem", "-out", folder / "cert.pem"]
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *names, *files], check=True, capture_output=True)
    return Path(shutil.copy(folder / "cert.pem", tempfile.mkdtemp(dir=folder)))


class AdminTest(TransportTest):
    # An idle gRPC channel would delay each clean stop.
    def reach(self, *server_options, transport=BinaryHttp):
        super().reach(*server_options, transport=transport)
        self.data = self.server.folder / "data"

    def scratch(self):
        return Path(self.hold(tempfile.TemporaryDirectory()))

    def restart(self, *server_options):
        """Starts the server again, with these options if any are given."""
        self.server.kill()
        self.server.options = server_options or self.server.options
        self.server.start()
        self.api = type(self.api)(self.server.address)

    def install_released_data(self):
        """Stops the server, and gives it the data that 1.0.0 wrote."""
        self.server.kill()
        shutil.rmtree(self.data)
        shutil.copytree(RELEASED_DATA, self.data, ignore=shutil.ignore_patterns("*.txt"))

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.data / "parlour.db", timeout=TIMEOUT)) as file, file:
            return file.execute(statement, values).fetchall()

    def as_admin(self, method, **fields):
        return self.api.call(method, (self.data / "admin.token").read_text().strip(), **fields)

    def console(self, *arguments):
        return run(PROGRAMS / "parlour", "--server", self.server.address, *arguments)

    def try_admin(self, *arguments):
        return self.console("admin", "--data", self.data, *arguments)

    def admin(self, *arguments):
        return self.succeeded(self.try_admin(*arguments))

    def accounts(self, *arguments):
        lines = self.admin("--json", "players", *arguments).splitlines()
        return {account["player"]["name"]: account for account in map(json.loads, lines)}

    def id_of(self, token):
        return self.api.call("GetPlayer", token).player.id

    def view(self, token, room):
        return self.api.call("GetRoom", token, room=room).room

    def finished_match(self, *names):
        """Plays a rated match to its end, and gives the room's id and the players' tokens."""
        room, tokens = self.match(GUESSING, *names)
        for token in tokens:
            while (number := self.view(token, room).number).task:
                guess = {"guess": (number.low + number.high) // 2}
                self.api.call("SubmitMove", token, room=room, number=guess)
        self.wait_until(lambda: self.view(tokens[0], room).HasField("match_result"))
        return room, tokens

    def chatter(self, token, room, lines):
        for line in range(lines):
            self.api.call("SendChat", token, room=room, text=f"{line} " + "\N{GAME DIE}" * 480)

    def wait_until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.server.log())
            time.sleep(0.01)

    def wait_for_log(self, words, times=1):
        self.wait_until(lambda: self.server.log().count(words) >= times)

    def succeeded(self, result):
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def assert_failed(self, result, words):
        self.assertNotEqual(result.returncode, 0, result.stdout)
        self.assertIn(words, result.stderr)
