"""Reads the public names that the protos do not hold: error reasons, commands and flags."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REASONS_HEADER = ROOT / "common/result/reasons.h"

# The column at which CLI11 starts a description, on a line of its own if the name reaches it.
DESCRIPTION_COLUMN = 30


class SourceError(Exception):
    """A source cannot be read. The message says which, and what to do."""


@dataclass(frozen=True)
class Reason:
    name: str
    status: str
    comment: str


@dataclass(frozen=True)
class HelpEntry:
    """A flag, argument or command in a program's help, such as `--max-rooms INT=10000`."""

    group: str
    usage: str
    description: str

    @property
    def names(self) -> list[str]:
        return self.usage.replace(", ", ",").split()[0].split(",")


def parse_reasons(header: str) -> list[Reason]:
    pattern = r'((?:^//.*\n)*)^inline constexpr Reason \w+\{\s*"(\w+)",\s*k(\w+)\};'
    reasons = [
        Reason(
            name,
            status=re.sub(r"\B(?=[A-Z])", "_", status).upper(),
            comment=" ".join(re.sub(r"(?m)^//", "", comment).split()),
        )
        for comment, name, status in re.findall(pattern, header, re.MULTILINE)
    ]
    if len(reasons) != len(re.findall(r"\bReason k[A-Z]", header)):
        raise SourceError('Write each reason as: inline constexpr Reason kName{"NAME", kStatus};')
    return reasons


def read_reasons() -> list[Reason]:
    return parse_reasons(REASONS_HEADER.read_text(encoding="utf-8"))


def parse_help(text: str) -> list[HelpEntry]:
    entries = []
    for group, body in re.findall(r"(?m)^(\S.*):\n((?:  .*\n)+)", text):
        for line, below in re.findall(r"(?m)^(  \S.*)\n((?:   .*\n)*)", body):
            split = len(line) if below else DESCRIPTION_COLUMN
            description = " ".join((line[split:] + below).split())
            entries.append(HelpEntry(group, line[:split].strip(), description))
    return entries


def program_path(program: str) -> str:
    """Finds a built program in PARLOUR_BIN_DIR, or else in build/bin."""
    path = Path(os.environ.get("PARLOUR_BIN_DIR", ROOT / "build/bin")) / program
    if not path.is_file():
        raise SourceError(f"There is no {path}. Build it with: ./run build")
    return str(path)


def read_help(program: str, *command: str) -> list[HelpEntry]:
    asking = [program_path(program), *command, "--help"]
    return parse_help(subprocess.check_output(asking, encoding="utf-8"))
