"""./run freeze, in a copy of the project: it records additions, and refuses any removal."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from public_names import ROOT, program_path

SOURCES = [
    "deploy/scripts",
    "proto",
    "common/base",
    "common/platform",
    "client/console/commands",
    "client/python/combo_lock",
    "client/python/parlour",
    "tests/fixtures",
]
NAMES = "tests/fixtures/released_names.txt"
IMAGE = "proto/released.binpb"


class Freeze(unittest.TestCase):
    def setUp(self) -> None:
        if not shutil.which("buf"):
            stop = self.fail if "PARLOUR_NO_SKIPS" in os.environ else self.skipTest
            stop("Not installed: buf.")
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in [*SOURCES, "tests/e2e/released"]:
            shutil.copytree(ROOT / folder, self.root / folder)
        shutil.copy(ROOT / "run", self.root)
        self.programs = Path(program_path("parlour")).absolute().parent

    def edit(self, file: str, old: str, new: str) -> None:
        text = (self.root / file).read_text(encoding="utf-8")
        self.assertIn(old, text)
        (self.root / file).write_text(text.replace(old, new), encoding="utf-8")

    def records(self) -> list[bytes]:
        return [(self.root / file).read_bytes() for file in (NAMES, IMAGE)]

    def freeze(self, status: int) -> str:
        result = subprocess.run(
            [self.root / "run", "freeze"],
            env=os.environ | {"PARLOUR_BIN_DIR": str(self.programs)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def refusal(self) -> str:
        before = self.records()
        output = self.freeze(1)
        self.assertEqual(self.records(), before)
        return output

    def add_a_message_and_a_reason(self) -> None:
        self.edit(
            "proto/parlour/v1/player.proto", "message Player ", "message New {}\nmessage Player "
        )
        with (self.root / "common/base/reasons.h").open("a", encoding="utf-8") as header:
            header.write('inline constexpr Reason kNew{"NEW", kNotFound};\n')

    def test_additions_are_recorded(self) -> None:
        self.add_a_message_and_a_reason()
        old_image = self.records()[1]
        self.freeze(0)
        names, image = self.records()
        self.assertIn(b"\nreason NEW NOT_FOUND\n", names)
        self.assertNotEqual(image, old_image)

    def test_a_broken_proto_is_refused(self) -> None:
        self.add_a_message_and_a_reason()
        self.edit("proto/parlour/v1/player.proto", "string name =", "string title =")
        self.assertIn('changed name from "name" to "title"', self.refusal())

    def test_a_lost_name_of_each_kind_is_refused(self) -> None:
        self.add_a_message_and_a_reason()
        self.edit("common/base/reasons.h", '"BAD_TOKEN"', '"OTHER"')
        self.edit("client/console/commands/find.cc", '{"rooms",', '{"other",')
        self.edit("common/platform/discovery.h", '"PARLOUR_NO_DISCOVERY"', '"PARLOUR_OTHER"')
        package = "client/python/parlour"
        self.edit(f"{package}/__init__.py", '"ComboLock",', "")
        self.edit(f"{package}/_room.py", "def leave(", "def other(")
        self.edit(f"{package}/_errors.py", "self.reason =", "self.other =")
        self.edit(f"{package}/_client.py", "target: int", "other: int")
        self.edit(f"{package}/_connection.py", '"PARLOUR_SERVER"', '"PARLOUR_OTHER"')

        # Wrapper scripts rename what the real programs print. The console's wrapper calls no
        # server, so one metric never appears, and the server's wrapper rejects one variable.
        renames = "/^  trick /d; s/--plot/--x/; s/duel/x/; s/knuth/x/; s/debug/x/"
        renames += '; s/NTFY_TOKEN/X/; s/"error"/"x"/; s/"begin"/"x"/; s/"large"/"x"/g'
        scripts = {
            "parlour": f"""
                [ "$1" = --server ] && exit
                "$real" "$@" | sed '{renames}'
                [ ! -f lab.csv ] || sed -i s/attempts/x/ lab.csv""",
            "parlour-server": f"""
                [ -z "${{PARLOUR_DATA+set}}" ] || echo PARLOUR_DATA is not a setting
                [ "$1" = --help ] || exec "$real" "$@"
                "$real" "$@" | sed '{renames}'""",
        }
        for name, script in scripts.items():
            (self.root / name).write_text(f"#!/bin/sh\nreal='{self.programs / name}'{script}\n")
            (self.root / name).chmod(0o755)
        self.programs = self.root

        lost = {
            "reason BAD_TOKEN UNAUTHENTICATED",
            "parlour trick",
            "parlour lab --plot",
            "parlour host lock --mode duel",
            "parlour lab --strategy knuth",
            "parlour-server --log-level debug",
            "parlour $PARLOUR_NO_DISCOVERY",
            "parlour-server --data $PARLOUR_DATA",
            "parlour-server --ntfy-token $NTFY_TOKEN",
            "json solve --batch (error) .error",
            "json check (not valid) .begin",
            "json sweep .tv.by_large[].large",
            "json find .rooms",
            "csv lab 3 attempts",
            "metric parlour_refusals_total counter",
            "python ComboLock",
            "python Room.leave()",
            "python Refused.reason",
            "python Client.solve(target=)",
            "python $PARLOUR_SERVER",
        }
        output = self.refusal()
        self.assertEqual(lost - {line.strip() for line in output.splitlines()}, set(), output)


if __name__ == "__main__":
    unittest.main(verbosity=2)
