#!/usr/bin/python3
"""Writes tests/released/names.txt: the reasons, commands and flags that a release promises."""

import argparse
import re
import sys
from collections.abc import Iterator

from public_names import ROOT, HelpEntry, SourceError, read_help, read_reasons

LIST = ROOT / "tests/released/names.txt"
HEADER = """\
# Released names, which scripts and clients rely on. None may go, and no reason may change status.
# At a release, after ./run build, make the list afresh with: tools/released_names.py
"""


def words_taken(entry: HelpEntry) -> list[str]:
    """The choices of a flag or argument, and the environment variable that stands for it."""
    choices = re.match(r"\S+ ([\w-]+(?:\|[\w-]+)+)", entry.usage)
    words = [word for word in choices[1].split("|") if word.islower()] if choices else []
    return words + [f"${name}" for name in re.findall(r"\(Env:(\w+)\)", entry.usage)]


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


def current_names() -> set[str]:
    reasons = (f"reason {reason.name} {reason.status}" for reason in read_reasons())
    return {*reasons, *command_names("parlour"), *command_names("parlour-server")}


def released_names() -> set[str]:
    lines = LIST.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        names = sorted(current_names())
    except SourceError as error:
        sys.exit(str(error))
    LIST.write_text(HEADER + "\n".join(names) + "\n", encoding="utf-8")
    print(f"Wrote {len(names)} names to {LIST.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
