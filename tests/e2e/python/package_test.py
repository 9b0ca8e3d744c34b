"""The package as pip installs it, and its generated part."""

import os
import shutil
import sys
from pathlib import Path

from loopback import ROOT, ServedTest

PACKAGE = ROOT / "client/python"


def sources(folder: Path) -> dict[str, str]:
    paths = [path for path in folder.rglob("*") if path.suffix in {".py", ".pyi", ".typed"}]
    return {str(path.relative_to(folder)): path.read_text() for path in paths}


class PackageTest(ServedTest):
    def setUp(self) -> None:
        self.folder = self.serve().folder

    def test_the_generated_code_matches_the_protos(self) -> None:
        self.require(Path("/usr/bin/grpc_python_plugin").exists(), "protobuf-compiler-grpc")
        self.finish(self.start(ROOT / "deploy/scripts/generate_python.py", self.folder))
        fresh, kept = sources(self.folder / "parlour/v1"), sources(PACKAGE / "parlour/v1")
        stale = [name for name in fresh | kept if fresh.get(name) != kept.get(name)]
        self.assertEqual(stale, [], "Run deploy/scripts/generate_python.py.")

    def test_pip_installs_all_of_it_offline_from_a_git_url(self) -> None:
        self.require(shutil.which("git"), "git")
        repository, site = self.folder / "repository", self.folder / "site"
        shutil.copytree(PACKAGE, repository / "client/python")
        for step in ["init", "add .", "-c user.name=Ada -c user.email=ada@localhost commit -m All"]:
            self.finish(self.start("git", *step.split(), cwd=repository))
        del os.environ["PYTHONPATH"]
        url = f"git+file://{repository}#subdirectory=client/python"
        offline = ["--no-index", "--no-build-isolation", "--no-deps", "--no-compile"]
        self.finish(self.start(sys.executable, "-m", "pip", "install", *offline, "-t", site, url))

        for name in ["parlour", "combo_lock"]:
            self.assertEqual(sources(site / name), sources(PACKAGE / name))
        os.environ["PYTHONPATH"] = str(site)
        self.assertIn("shut after 0", self.python("import parlour; print(parlour.ComboLock())"))
