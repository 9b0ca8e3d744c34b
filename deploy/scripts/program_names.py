"""Asks the built programs for their commands, flags, choices, variables, keys and metrics."""

import json
import re
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from public_names import ROOT, HelpEntry, SourceError, program_path, read_help

# A run for each shape of JSON: its name in the list, its arguments and its input.
JSON_RUNS = [
    ("solve", "solve 2 3 --target 6", ""),
    ("solve --batch", "solve --batch", "2 3 6\n"),
    ("solve --batch (error)", "solve --batch", "6\n"),
    ("check (valid)", "check --tiles 2,3 --target 6", "2*3"),
    ("check (not valid)", "check --tiles 2,3 --target 6", "2*4"),
    ("sweep", "sweep", ""),
    ("lab", "lab --digits 1", ""),
]


def environment(home: Path) -> dict[str, str]:
    """Isolates the programs from the user's settings and from the network."""
    return {"HOME": str(home), "PARLOUR_NO_DISCOVERY": "1"}


def run(home: Path, command: str, typed: str = "", **more: str) -> subprocess.CompletedProcess[str]:
    program, *arguments = command.split()
    return subprocess.run(
        [Path(program_path(program)).absolute(), *arguments],
        input=typed,
        cwd=home,
        env=environment(home) | more,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def words_taken(entry: HelpEntry) -> list[str]:
    """The choices of a flag or argument, and the environment variable that stands for it."""
    if choices := re.match(r"\S+ ([\w-]+(?:\|[\w-]+)+)", entry.usage):
        words = [word for word in choices[1].split("|") if word.islower()]
    else:
        # Some list them as their description: "debug, info, warning or error".
        parts = re.split(r",? or |, ", entry.description.partition(" (")[0])
        words = [part for part in parts if re.fullmatch(r"[a-z-]+", part)]
        words = words if parts[0] in words else []
    variables = re.findall(r"(?:Env:|given as )([A-Z_]+)", f"{entry.usage} {entry.description}")
    return words + [f"${name}" for name in variables]


def command_names(*command: str) -> Iterator[str]:
    prefix = " ".join(command)
    yield prefix
    for entry in read_help(*command):
        if entry.group == "Subcommands":
            for name in entry.names:
                yield from command_names(*command, name)
        elif entry.group == "Positionals":
            yield from (f"{prefix} {word}" for word in words_taken(entry))
        else:
            yield from (f"{prefix} {name}" for name in entry.names)
            yield from (f"{prefix} {entry.names[-1]} {word}" for word in words_taken(entry))


def setting_variables(home: Path) -> Iterator[str]:
    """The variables, named after its flags, that the server accepts as settings."""
    for entry in read_help("parlour-server"):
        flag = entry.names[-1]
        variable = "PARLOUR_" + flag.removeprefix("--").replace("-", "_").upper()
        checked = run(home, "parlour-server --check-config", "", **{variable: ""})
        if f"{variable} is not a setting" not in checked.stdout + checked.stderr:
            yield f"parlour-server {flag} ${variable}"


def key_paths(value: object, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from key_paths(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from key_paths(inner, f"{path}[]")


def output_names(home: Path) -> Iterator[str]:
    for name, arguments, typed in JSON_RUNS:
        for line in run(home, f"parlour --json {arguments}", typed).stdout.splitlines():
            yield from (f"json {name} {path}" for path in key_paths(json.loads(line)))
    if run(home, "parlour lab --digits 1 --csv lab.csv").returncode == 0:
        header = (home / "lab.csv").read_text(encoding="utf-8").splitlines()[0]
        yield from (f"csv lab {place} {name}" for place, name in enumerate(header.split(","), 1))


def find_names() -> Iterator[str]:
    """Read from the source, since running `find` could reach another server on the default port."""
    source = (ROOT / "client/console/commands/find.cc").read_text(encoding="utf-8")
    yield from (f"json find .{key}" for key in re.findall(r'\{"(\w+)", ', source))
    yield from (f"json find .access {word}" for word in re.findall(r'return "(\w+)";', source))
    source = (ROOT / "common/platform/discovery.h").read_text(encoding="utf-8")
    yield from (f"parlour ${name}" for name in re.findall(r'"(PARLOUR_\w+)"', source))


def read_metrics(home: Path) -> str:
    listen = ["--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0", "--no-discovery"]
    with subprocess.Popen(
        [program_path("parlour-server"), *listen],
        env=environment(home),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
    ) as server:
        try:
            banner = ""
            for line in server.stdout or ():
                banner += line
                if found := re.search(r"(?s)listening on (\S+).*metrics on (\S+).*ready", banner):
                    break
            else:
                raise SourceError(f"parlour-server did not start with: {' '.join(listen)}")
            # The count of refusals is not on the page until there has been one.
            run(home, f"parlour --server {found[1]} --name Ada watch BCDF")
            without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with without_proxy.open(found[2]) as page:
                return str(page.read().decode())
        finally:
            server.kill()


def metric_names(page: str) -> Iterator[str]:
    for name, kind in re.findall(r"(?m)^# TYPE (parlour_\w+) (\w+)", page):
        yield f"metric {name} {kind}"
        for labels in re.findall(rf"(?m)^{name}\{{(.*)\}}", page):
            yield from (f"metric {name}{{{label}}}" for label in re.findall(r'(\w+)="', labels))


def program_names() -> Iterator[str]:
    yield from command_names("parlour")
    yield from command_names("parlour-server")
    yield from find_names()
    with tempfile.TemporaryDirectory() as folder:
        yield from setting_variables(Path(folder))
        yield from output_names(Path(folder))
        yield from metric_names(read_metrics(Path(folder)))
