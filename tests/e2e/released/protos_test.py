"""proto/released.binpb covers both the API and the stored records, for `buf breaking`."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROTOS = Path(__file__).resolve().parents[3] / "proto"


class ReleasedProtos(unittest.TestCase):
    def test_a_field_removed_from_the_api_or_the_stored_records_is_caught(self) -> None:
        if not shutil.which("buf"):
            stop = self.fail if "PARLOUR_NO_SKIPS" in os.environ else self.skipTest
            stop("Not installed: buf.")
        for file in ("parlour/v1/player.proto", "parlour/store/v1/record.proto"):
            with self.subTest(file), tempfile.TemporaryDirectory() as folder:
                copy = shutil.copytree(PROTOS, Path(folder, "proto"))
                lines = (copy / file).read_text(encoding="utf-8").splitlines()
                lines.remove(next(line for line in reversed(lines) if line.endswith(" = 2;")))
                (copy / file).write_text("\n".join(lines), encoding="utf-8")

                command = ["buf", "breaking", copy, "--against", PROTOS / "released.binpb"]
                result = subprocess.run(command, capture_output=True, text=True, check=False)
                self.assertNotEqual(result.returncode, 0)
                self.assertRegex(result.stdout, rf'{file}.*field "2" .* was deleted')


if __name__ == "__main__":
    unittest.main(verbosity=2)
