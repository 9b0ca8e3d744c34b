"""A real server on loopback, for the tests and the benchmark of the Python package."""

import http.client
import http.server
import os
import queue
import subprocess
import sys
import tempfile
import threading
import unittest
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path
from typing import Any, TypeVar
from unittest import mock

import grpc

import parlour

ROOT = Path(__file__).resolve().parents[3]
PROGRAMS = Path(os.environ.get("PARLOUR_BIN_DIR", ROOT / "build/bin")).resolve()
NO_SKIPS = bool(os.environ.get("PARLOUR_NO_SKIPS"))

Entered = TypeVar("Entered")


class Server:
    """A context manager that runs a server, sets PARLOUR_SERVER and hides the user's settings."""

    def __init__(self, *options: str) -> None:
        self.options = options
        self.address = "127.0.0.1:0"

    def __enter__(self) -> "Server":
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            own = {k: v for k, v in os.environ.items() if not k.startswith(("PARLOUR_", "XDG_"))}
            own |= {"PARLOUR_NO_DISCOVERY": "1", "PYTHONDONTWRITEBYTECODE": "1"}
            own |= {"HOME": str(self.folder), "PYTHONPATH": str(ROOT / "client/python")}
            stack.enter_context(mock.patch.dict(os.environ, own, clear=True))
            self.start()
            os.environ["PARLOUR_SERVER"] = self.address
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._stack.close()

    def start(self, data: str = "data") -> None:
        """Starts the server. A restart reuses the port."""
        place = ["--listen", self.address, "--data", str(self.folder / data)]
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                [str(PROGRAMS / "parlour-server"), *place, *self.options],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.address = read_until(self._process, "listening on").split()[-1]
        if "--metrics-listen" in self.options:
            self._metrics = read_until(self._process, "metrics on").split("/")[2]

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def metric(self, name: str) -> float:
        with closing(http.client.HTTPConnection(self._metrics)) as connection:
            connection.request("GET", "/metrics")
            page = connection.getresponse().read().decode()
        return float(page.split(f"\n{name} ")[1].split()[0])

    def signal(self, number: int) -> None:
        self._process.send_signal(number)

    def stop(self) -> None:
        """Stops the server cleanly, which leaves the database in one file."""
        self._process.terminate()
        self._process.communicate(timeout=60)

    def kill(self) -> None:
        stop(self._process)


class PushService(http.server.HTTPServer):
    """A context manager that stands in for ntfy, on loopback."""

    def __init__(self) -> None:
        messages = self._messages = queue.SimpleQueue[str]()

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["Content-Length"])).decode()
                self.send_response_only(200)
                self.end_headers()
                messages.put(body)

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def next_message(self) -> str:
        return self._messages.get(timeout=60)


def read_until(process: subprocess.Popen[str], words: str) -> str:
    """The next line of output that holds these words."""
    seen = ""
    for line in process.stdout or ():
        if words in line:
            return str(line)
        seen += line
    raise AssertionError(f"{process.args!r} ended without saying {words!r}:\n{seen}")


def stop(process: subprocess.Popen[str]) -> None:
    with process:
        process.kill()


class CallRecorder:
    """A gRPC interceptor that records each unary call, and runs `after_call` after it."""

    def __init__(self) -> None:
        self.calls: list[str] = []
        self.after_call: Callable[[], None] = lambda: None

    def intercept_unary_unary(self, send: Any, details: Any, request: Any) -> Any:
        self.calls.append(details.method.rpartition("/")[2])
        outcome = send(details, request)
        self.after_call()
        return outcome


grpc.UnaryUnaryClientInterceptor.register(CallRecorder)


class ServedTest(unittest.TestCase):
    def hold(self, context: AbstractContextManager[Entered]) -> Entered:
        entered = context.__enter__()
        self.addCleanup(context.__exit__, None, None, None)
        return entered

    def serve(self, *options: str) -> Server:
        return self.hold(Server(*options))

    def player(self, name: str | None = None, **options: Any) -> parlour.Client:
        return self.hold(parlour.Client(name, **options))

    def recorded_player(self) -> tuple[parlour.Client, CallRecorder]:
        recorder, real = CallRecorder(), grpc.insecure_channel
        with mock.patch(
            "grpc.insecure_channel", lambda *a: grpc.intercept_channel(real(*a), recorder)
        ):
            return self.player(), recorder

    def start(self, *command: str | Path, **options: Any) -> subprocess.Popen[str]:
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = subprocess.Popen(command, stderr=subprocess.STDOUT, text=True, **pipes, **options)
        self.addCleanup(stop, process)
        return process

    def finish(self, process: subprocess.Popen[str]) -> str:
        """The rest of the output of a program that must succeed."""
        output = process.communicate(timeout=120)[0]
        self.assertEqual(process.returncode, 0, output)
        return output

    def python(self, source: str, *arguments: str) -> str:
        return self.finish(self.start(sys.executable, "-c", source, *arguments))

    def refusal(self, call: Callable[[], object]) -> parlour.Refused:
        with self.assertRaises(parlour.Refused) as caught:
            call()
        return caught.exception

    def require(self, present: object, what: str) -> None:
        if not present:
            self.assertFalse(NO_SKIPS, f"{what} is not installed, and PARLOUR_NO_SKIPS is set.")
            self.skipTest(f"{what} is not installed.")
