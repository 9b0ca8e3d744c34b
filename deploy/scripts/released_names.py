#!/usr/bin/python3
"""Writes tests/fixtures/released_names.txt for ./run freeze, unless a name in it has gone."""

import argparse
import sys

from program_names import program_names
from public_names import ROOT, SourceError, read_reasons
from python_names import python_names

LIST = ROOT / "tests/fixtures/released_names.txt"
HEADER = """\
# Released names, which scripts and clients rely on. No line may go or change.
# ./run freeze adds the new ones at a release.
"""


def current_names() -> set[str]:
    reasons = (f"reason {reason.name} {reason.status}" for reason in read_reasons())
    return {*reasons, *program_names(), *python_names()}


def check_none_is_lost(names: set[str]) -> None:
    lines = LIST.read_text(encoding="utf-8").splitlines()
    released = {line for line in lines if line and not line.startswith("#")}
    if gone := sorted(released - names):
        raise SourceError("\n  ".join(["These were released, so put them back:", *gone]))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        names = current_names()
        if LIST.exists():
            check_none_is_lost(names)
    except SourceError as error:
        sys.exit(str(error))
    LIST.write_text(HEADER + "\n".join(sorted(names)) + "\n", encoding="utf-8")
    print(f"Wrote {len(names)} names to {LIST.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
