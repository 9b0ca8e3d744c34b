"""The classroom exercises, bots of one function, and contests."""

import io
import os
import sys
import time
from contextlib import redirect_stdout
from unittest import mock

import parlour
from combo_lock import compare
from loopback import ROOT, ServedTest, read_until
from parlour import _host, v1
from parlour._magic_lists import write_lists

STARTERS = ROOT / "client/python/parlour/starters"
GUESSER = (ROOT / "tests/fixtures/number_guesser.py.txt").read_text()

CONSISTENT = """
from itertools import product
import parlour

def next_try(tries, lock):
    every = product(range(lock.symbols), repeat=lock.digits)
    return next(each for each in every if all(earlier.fits(each) for earlier in tries))
"""


class ExercisesTest(ServedTest):
    def setUp(self) -> None:
        self.server = self.serve("--bot-pace-percent", "1")
        self.addCleanup(os.chdir, os.getcwd())  # noqa: PTH109
        os.chdir(self.server.folder)
        self.output = self.hold(redirect_stdout(io.StringIO()))
        self.hold(mock.patch.object(_host.Terminal, "plot"))

    def verdict(self, *changes: str) -> str:
        """What the checker says of a right class, with one piece of its text replaced."""
        write_lists(self.server.folder)
        self.assertIn(changes[0], GUESSER)
        names = {}
        exec(GUESSER.replace(*changes), names)
        with redirect_stdout(io.StringIO()) as output:
            passed = parlour.check_guesser(names["NumberGuesser"])
        self.assertEqual(passed, output.getvalue().startswith("All right"))
        return output.getvalue()

    def test_the_checker_passes_a_right_class_however_it_is_written(self) -> None:
        for change in [
            ("int(line)", "line.strip()"),
            ("Is it there?", "Is your number, from 1 to 31, in this list of 16?"),
            ("print(*row)", "print(row)"),
            ("print(*row)", "print(*(f'{n:02}' for n in row), sep=' | ')"),
            ("in self.magicLists:", "in self.magicLists[::-1]:"),
            ('answer = input("Is it there? ")', "self.printAList(numbers); answer = input()"),
        ]:
            self.assertIn("All right", self.verdict(*change), change)

    def test_the_checker_names_the_first_thing_that_is_wrong(self) -> None:
        for old, new, expected in [
            ("range(1, 6)", "range(1, 5)", "a list of five lists"),
            ("range(0, 16, 4)", "range(0, 12, 4)", "four rows of four. It printed:\n16 17 18 19"),
            ("total += int(numbers[0])", "total = int(numbers[0])", "of 3. checkList() returned 1"),
            ("return total", "return total or 32", "n to every list. checkList() returned 32"),
            ("return total", "print(total)", "returned None, not 1"),
            ('not in ("y", "n")', "is None", "of 13, and typed 'maybe' before my third answer"),
            ('not in ("y", "n")', 'is None or answer not in "yn"', "typed ''"),
            ('not in ("y", "n")', '!= "y" or answer != "n"', "kept asking"),
            ('answer = input("Is it there? ")', "print('y or n')", "kept printing"),
            ("self.printAList(numbers)", "pass", "before it had printed a whole list"),
        ]:
            self.assertIn(expected, self.verdict(old, new))

    def test_strategies_get_the_same_locks_as_the_built_in_ones(self) -> None:
        def up(lock):
            lock.try_many(range(100))

        def down(lock):
            lock.try_many(range(99, -1, -1))

        rising, falling, sequential, shuffled, blind = compare(up, down, digits=2)
        self.assertEqual(len(set(rising.attempts)) > 80, len(rising.attempts) == 1000)
        self.assertEqual(rising.attempts, sequential.attempts)
        self.assertEqual([101 - count for count in falling.attempts], rising.attempts)
        for result in (shuffled, blind):  # Each bound is over six standard errors away.
            self.assertAlmostEqual(sum(result.attempts) / 1000 / result.expected, 1, delta=0.2)
        with self.assertRaisesRegex(parlour.ParlourError, "<lambda> returned without opening"):
            compare(lambda lock: None)
        with self.assertRaisesRegex(TypeError, "no brackets"):
            compare(None)

    def test_practice_counts_attempts_and_explains_a_bad_try(self) -> None:
        (counting,) = parlour.practise(lambda tries, lock: [len(tries)], digits=1, locks=500)
        self.assertEqual(set(counting.attempts), set(range(1, 11)))
        (quitter,) = parlour.practise(lambda tries, lock: None if tries else 0, locks=2, digits=12)
        self.assertEqual(quitter.attempts, [50, 50])
        with self.assertRaisesRegex(parlour.ParlourError, "`return` missing"):
            parlour.practise(lambda *_: None)
        with self.assertRaisesRegex(parlour.ParlourError, "returned '123'. This lock takes 4"):
            parlour.practise(lambda *_: "123")

    def match(self, bot: list[str], game: str, **options) -> v1.MatchResult:
        room = self.player("Host").host(game, spectate=True, pause_seconds=0, rounds=2, **options)
        bots = [self.start(sys.executable, *bot, room.code) for _ in "ab"]
        next(event for event in room.events() if len(room.refresh().seats) == 2)
        room.start()
        for each in bots:
            self.assertIn("The match is over.", self.finish(each))
        self.assertEqual(list(room.turns()), [])
        self.assertEqual([seat.player.program for seat in room.result.scores], [True, True])
        self.assertEqual(list(room.result.rated), [])
        return room.result

    def test_a_function_plays_every_kind_of_lock_unrated(self) -> None:
        bot = ["-c", f"{CONSISTENT}parlour.play_lock(next_try)"]
        for options in [
            {"mode": "duel", "symbols": 4},
            {"mode": "turns", "keypad_only": True, "symbols": 4},
            {"clues": "none", "digits": 2, "house": True},  # Longer than a board.
            {"clues": "each_digit", "symbols": 4, "house": True},
        ]:
            self.assertTrue(self.match(bot, "lock", **options).winners, options)

    def test_a_function_answers_and_declares_at_countdown(self) -> None:
        bot = [str(STARTERS / "countdown_bot.py.txt")]
        for kind in ["everyone", "declare"]:
            result = self.match(bot, "countdown", format=kind, puzzles=[((6, 11, 2), 68)] * 2)
            self.assertRegex(str(result), r"^.+ and .+ won\. Points: .+ 20, .+ 20\.$")

    def test_a_second_run_goes_on_with_a_contest_and_gains_nothing(self) -> None:
        teacher = self.player("Ms Lee")
        group = teacher.call(v1.CreateGroupRequest(name="7B", names=b"Ada\nBob")).group
        contest = teacher.call(
            v1.CreateAssignmentRequest(
                group=group.id,
                contest_locks=120,
                config={"title": "Bots", "lock": {"digits": 3, "symbols": 4}},
                due_unix_time_ms=int(time.time() + 3600) * 1000,
            )
        ).assignment.id

        def run(member: int, ending: str):
            who = ["--contest", contest, "--login-code", group.members[member].code]
            return self.start(sys.executable, "-c", CONSISTENT + ending, *who)

        # It keeps notes, and so must be shown the tries of the first run.
        whole = """
def noting(tries, lock, notes=[]):
    notes[:] = [*notes, tries[-1]] if tries else []
    return next_try(notes, lock)
parlour.play_lock(noting)"""
        failing = run(0, "parlour.play_lock(lambda *a: 1 / 0 if len(a[0]) == 2 else next_try(*a))")
        read_until(failing, "ZeroDivisionError")
        results = {self.finish(run(member, whole)) for member in (0, 1, 0)}
        self.assertEqual(len(results), 1, results)
        self.assertRegex(results.pop(), r"Your mean is \d\.\d\d ± 0\.\d\d attempts at 120 locks")
        rows = teacher.call(v1.GetAssignmentRequest(assignment=contest)).rows
        self.assertEqual([row.rank for row in rows], [1, 1])
