"""The notebook of the lock exercise, run from top to bottom."""

import importlib.util
import sys

from loopback import ROOT, PushService, ServedTest

# Twenty locks for each strategy show as much as a thousand.
RUN = """if True:
    import sys, nbclient, nbformat
    notebook = nbformat.read(sys.argv[1], 4)
    nbformat.validate(notebook)
    for cell in notebook.cells:
        assert not cell.get("outputs"), "Clear the notebook's outputs."
        cell.source = cell.source.replace("LOCKS = 1_000", "LOCKS = 20")
    nbclient.NotebookClient(notebook, timeout=100).execute()
    print([cell.outputs for cell in notebook.cells if cell.cell_type == "code"])"""


class NotebookTest(ServedTest):
    def test_every_cell_runs(self) -> None:
        for module in ["nbclient", "ipykernel", "matplotlib"]:
            self.require(importlib.util.find_spec(module), module)
        push = self.hold(PushService())
        folder = self.serve("--ntfy-url", push.url).folder
        notebook = ROOT / "client/python/examples/crack_locks.ipynb"
        output = self.finish(self.start(sys.executable, "-c", RUN, notebook, cwd=folder))
        for shown in ["try_open", "image/png", "KEYPAD_FROZEN", "Bob opened it after 43 attempts"]:
            self.assertIn(shown, output)
        messages = push.next_message() + push.next_message()
        self.assertIn("Bob ran out of attempts", messages)
        self.assertIn("Bob opened your lock", messages)
