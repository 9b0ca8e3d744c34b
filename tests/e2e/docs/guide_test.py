"""The grpcurl examples of docs/api.md run, in order, against a real server."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

from proto_outline import read_protos
from public_names import ROOT, program_path

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")

# python/pages_test.py and examples/page_test.py run the examples of these sections.
TESTED_ELSEWHERE = (
    "Generating stubs\n",
    "A first bot in Python\n",
    "The Python package\n",
    "Other languages\n",
)
GUIDE = "\n".join(part for part in PAGE.split("\n## ") if not part.startswith(TESTED_ELSEWHERE))


def blocks(language: str) -> list[str]:
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", GUIDE)


class Guide(unittest.TestCase):
    def start_server(self) -> str:
        data = self.enterContext(tempfile.TemporaryDirectory())
        options = ["--listen", "127.0.0.1:0", "--no-discovery", "--data", data]
        command = [program_path("parlour-server"), *options]
        server = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={})
        )
        self.addCleanup(server.terminate)
        assert server.stdout is not None
        return str(next(line for line in server.stdout if line.startswith("listening on"))).split()[
            -1
        ]

    def test_the_examples_answer_and_fail_only_as_shown(self) -> None:
        script = "".join(blocks("sh")).replace("127.0.0.1:7952", self.start_server())
        run = subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=False)
        self.assertEqual(run.stderr, "".join(blocks("text")))
        for answer in blocks("json"):
            self.assertIn("".join(answer.split()), "".join(run.stdout.split()))
        self.assertIn('"reason": "INEXACT_DIVISION"', run.stdout)

    def test_the_curl_example_stands_alone(self) -> None:
        (example,) = [block for block in blocks("sh") if "curl -s" in block]
        script = example.replace("127.0.0.1:7952", self.start_server())
        output = subprocess.check_output(["bash", "-c", script], text=True, env={})
        self.assertRegex(output, r'"lock":\{"opened":\w+,"attempts":1')

    def test_every_call_is_mentioned(self) -> None:
        services = [found for file in read_protos(ROOT / "proto") for found in file.all("service")]
        calls = [call.name for service in services for call in service.children]
        self.assertEqual([call for call in calls if f"`{call}`" not in GUIDE], [])


if __name__ == "__main__":
    if not shutil.which("grpcurl"):
        # In GoogleTest's words, which CTest and ./run test look for.
        print("guide_test.py: Skipped\ngrpcurl is not installed.\n[  SKIPPED ] docs.guide (0 ms)")
        sys.exit("PARLOUR_NO_SKIPS is set." if "PARLOUR_NO_SKIPS" in os.environ else 77)
    unittest.main()
