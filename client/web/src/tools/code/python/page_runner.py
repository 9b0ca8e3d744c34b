"""Runs a student's file in the page's worker, and then asks its bot for moves."""

import io
import json
import linecache
import os
import shutil
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from time import monotonic
from types import ModuleType
from typing import Any

from page_replay import Replay

import parlour
from parlour import _host
from parlour._function_bots import Bot, Json
from parlour._magic_lists import write_lists

FOLDER = Path("/home/student")
MOST_OUTPUT = 200_000  # Characters, between one input() and the next.
PROGRESS_SECONDS = 0.1


class NoServer:
    """An import hook that explains why the package's calls to a server are missing."""

    def find_spec(self, name: str, *_: object) -> None:
        if name in ("grpc", "google", "websocket"):
            raise ImportError(
                "Code on this page cannot call the server. Use play_lock() or play_countdown(), "
                "or download the file and run it with the Python package."
            )


class Output(io.TextIOBase):
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._write(text)
        return len(text)


def own_traceback(error: BaseException, file: str) -> str:
    """The traceback with only the student's own lines."""
    report = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = report
    while link is not None:
        link.stack[:] = [frame for frame in link.stack if frame.filename == file]
        link = link.__cause__ or link.__context__
    return "".join(report.format())


class Runner:
    """Serves the page's requests, and is the package's host. messages.ts describes both ways."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._file = self._source = ""
        self._replay = Replay("")
        self._bot: Bot | None = None
        self._printed = 0
        self._progress_at = 0.0
        sys.meta_path.append(NoServer())
        _host.current = self
        # `from parlour import *` must not ask for what needs a server.
        parlour.__all__ = [name for name in parlour.__all__ if name in vars(parlour)]
        # Pyodide's stand-ins for JavaScript objects are listed as modules too, and have no names.
        self._modules = {
            name: (each, dict(vars(each))) if type(each) is ModuleType else None
            for name, each in sys.modules.items()
        }

    def serve(self, text: str) -> str:
        request = json.loads(text)
        self._printed = 0
        try:
            outcome = self._moves(request) if request["kind"] == "moves" else self._run(request)
        except BaseException as error:
            outcome = {"kind": "failed", "traceback": own_traceback(error, self._file)}
        return json.dumps({"kind": "input"} if self._replay.needs_input else outcome)

    def show_progress(self, label: str, done: int, total: int) -> None:
        if done in (0, total) or monotonic() - self._progress_at > PROGRESS_SECONDS:
            self._progress_at = monotonic()
            self._report(kind="progress", label=label, done=done, total=total)

    def plot(self, results: list[_host.Attempts]) -> None:
        rows = [{**vars(result), "mean": fmean(result.attempts)} for result in results]
        known = [{name: value for name, value in row.items() if value is not None} for row in rows]
        self._report(kind="plot", results=known)

    def play(self, bot: Bot) -> None:
        self._bot = bot

    def _report(self, **report: Any) -> None:
        if not self._replay.hidden:
            self._send(json.dumps(report))

    def _print(self, text: str, error: bool) -> None:
        if self._replay.hidden or self._printed > MOST_OUTPUT:
            return
        self._report(kind="output", text=text[: MOST_OUTPUT - self._printed], error=error)
        self._printed += len(text)
        if self._printed > MOST_OUTPUT:
            note = f"\nOutput after {MOST_OUTPUT:,} characters is not shown.\n"
            self._report(kind="output", text=note, error=True)

    def _run(self, request: Json) -> Json:
        if request["kind"] == "answer":
            self._replay.lines.append(request["line"])
        else:
            self._file, self._source = request["name"], request["source"]
            self._replay = Replay(self._file)
        self._bot = None
        self._restore_modules()
        self._make_folder()
        sys.stdout = Output(lambda text: self._print(text, error=False))
        sys.stderr = Output(lambda text: self._print(text, error=True))
        sys.argv = [self._file]
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = self._file
        try:
            with self._replay.running():
                exec(compile(self._source, self._file, "exec"), vars(main))
        except SystemExit as ending:
            if isinstance(ending.code, str):
                print(ending.code, file=sys.stderr)
        return {"kind": "finished", **({"bot": self._bot.game} if self._bot else {})}

    def _restore_modules(self) -> None:
        """An earlier run may have changed a module, as `random.randint = 6` does."""
        for name in sys.modules.keys() - self._modules.keys():
            del sys.modules[name]
        for module, original in filter(None, self._modules.values()):
            names = module.__dict__
            for added in names.keys() - original.keys():
                del names[added]
            names.update(original)

    def _make_folder(self) -> None:
        """Each run starts with only the student's file and the five lists."""
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
        FOLDER.mkdir(parents=True)
        os.chdir(FOLDER)
        write_lists(FOLDER)
        Path(self._file).write_text(self._source, errors="replace")
        linecache.clearcache()

    def _moves(self, request: Json) -> Json:
        assert self._bot is not None
        sys.stdin = io.StringIO()  # In a match, nobody is there to type.
        moves = self._bot.moves(json.loads(request["room"]))
        return {"kind": "moves", "moves": [json.dumps(move) for move in moves]}
