"""No query scans a table or sorts in a temporary tree, unless it says what bounds it."""

import re
import sqlite3
import unittest
from pathlib import Path

STORE = Path(__file__).resolve().parents[2] / "server/store"
# These run once, or read the whole database on purpose.
WHOLE_DATABASE = {"backup.cc", "fill_version_4.cc", "schema.cc"}
# These tables do not grow with use.
SMALL = {"key_check", "outbox"}

LITERAL = re.compile(r'R"sql\((.*?)\)sql"|((?:"(?:[^"\\\n]|\\.)*"\s*)+)', re.DOTALL)


def literals(file):
    for raw, plain in LITERAL.findall(re.sub(r"(?m)^\s*//.*", "", file.read_text())):
        yield raw or "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', plain))


def queries():
    for file in sorted(STORE.glob("*.cc")):
        if file.name not in WHOLE_DATABASE:
            for text in literals(file):
                if re.match(r"\s*(SELECT|INSERT|REPLACE|UPDATE|DELETE|WITH)\b", text):
                    yield text


class QueryPlans(unittest.TestCase):
    def setUp(self):
        self.database = sqlite3.connect(":memory:")
        self.addCleanup(self.database.close)
        for script in re.findall(r'(?s)R"sql\((.*?)\)sql"', (STORE / "schema.cc").read_text()):
            self.database.executescript(script)

    def faults(self, query):
        highest = 0
        for number in re.findall(r"\?(\d*)", query):
            highest = max(highest, int(number)) if number else highest + 1
        plan = self.database.execute(f"EXPLAIN QUERY PLAN {query}", [None] * highest)
        # A scan of what the query itself has made is no scan of a table.
        harmless = rf"SCAN (CONSTANT ROW|chain|current_organisers|\(subquery|{'|'.join(SMALL)})"
        return [
            step
            for *_, step in plan
            if re.search(r"^SCAN|TEMP B-TREE FOR|AUTOMATIC", step) and not re.match(harmless, step)
        ]

    def test_every_query_uses_an_index_or_says_what_bounds_it(self):
        found = list(queries())
        self.assertGreater(len(found), 150)
        for query in found:
            with self.subTest(query):
                faults = self.faults(query)
                self.assertEqual(bool(faults), "-- Bounded: " in query, faults)

    def test_a_scan_and_a_sort_are_both_found(self):
        self.assertTrue(self.faults("SELECT key FROM round_marks WHERE points = ?"))
        self.assertTrue(self.faults("SELECT key FROM round_marks WHERE owner = ? ORDER BY points"))


if __name__ == "__main__":
    unittest.main()
