"""The classroom lock, as a student uses it: parlour.ComboLock and combo_lock.ComboLock."""

import copy
import inspect
import itertools
import pickle
import random
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import closing
from typing import Any
from unittest import mock

import combo_lock
from loopback import PROGRAMS, PushService, ServedTest
from parlour import ComboLock, ParlourError, Refused, Unreachable, v1


def press(lock: ComboLock, digits: Iterable[int]) -> bool:
    lock.clear()
    for digit in digits:
        lock.enter(digit)
    return lock.try_open()


class EitherLock(ServedTest):
    kind: type[ComboLock]

    def make(self, **options: Any) -> ComboLock:
        raise NotImplementedError

    def setUp(self) -> None:
        self.push = self.hold(PushService())
        self.server = self.serve("--ntfy-url", self.push.url)
        self.client, self.recorder = self.recorded_player()
        self.lock = self.make(combination="0042")

    def test_the_naive_loop_opens_a_random_lock_and_counts_its_tries(self) -> None:
        lock = self.make(digits=3, symbols=3)
        codes = list(itertools.product(range(3), repeat=3))
        opening = [code for code in codes if press(lock, code)]
        self.assertEqual(opening, [codes[lock.attempts - 1]])

    def test_digits_stay_on_the_keypad_until_it_is_cleared(self) -> None:
        self.assertFalse(press(self.lock, (0, 0, 4)))
        self.lock.enter(2)
        self.assertTrue(self.lock.try_open())
        self.assertEqual(self.lock.attempts, 2)

    def test_too_few_or_too_many_digits_count_and_fail(self) -> None:
        for digits in [(), (0, 0, 4), (0, 0, 4, 2, 0), (0, 0, 0, 4, 2)]:
            self.assertFalse(press(self.lock, digits))
        self.assertEqual(self.lock.attempts, 4)

    def test_forgetting_to_clear_is_named_when_the_keypad_fills(self) -> None:
        with self.assertRaisesRegex(ValueError, r"clear\(\)"):
            press(self.lock, [1] * 101)

    def test_an_open_lock_still_knows_its_combination_and_counts_no_more(self) -> None:
        self.assertEqual(self.lock.try_many(range(10_000)), (0, 0, 4, 2))
        self.assertFalse(press(self.lock, (1, 2, 3, 4)))
        self.assertTrue(press(self.lock, (0, 0, 4, 2)))
        self.assertIsNone(self.lock.try_many(["1004", "2111", "0004", "2000"]))
        self.assertEqual(self.lock.try_many(range(50)), (0, 0, 4, 2))
        self.assertEqual((self.lock.attempts, self.lock.is_open), (43, True))

    def test_opening_with_zeros_is_true(self) -> None:
        self.assertTrue(self.make(combination="0000").try_many([0]))

    def test_try_many_goes_on_past_one_batch_and_stops_an_endless_generator(self) -> None:
        lock = self.make(combination="021000")
        self.assertEqual(lock.try_many(itertools.count()), (0, 2, 1, 0, 0, 0))
        self.assertEqual(lock.attempts, 21_001)

    def test_the_largest_lock_takes_a_whole_batch(self) -> None:
        lock = self.make(symbols=100, combination=[0] * 10 + [99, 99])
        self.assertEqual(lock.try_many(range(100**12)), (0,) * 10 + (99, 99))
        self.assertEqual(lock.attempts, 10_000)

    def test_a_bad_digit_changes_nothing(self) -> None:
        press(self.lock, (0, 0))
        before = repr(self.lock)
        bad: list[Any] = [10, -1, 2**70, True, 1.0, "7", None, [1]]
        for digit in bad:
            with self.assertRaises(ValueError if type(digit) is int else TypeError):
                self.lock.enter(digit)
        self.assertEqual(repr(self.lock), before)

    def test_a_bad_combination_anywhere_in_a_collection_sends_nothing(self) -> None:
        self.recorder.calls.clear()
        bad: list[Any] = [[*[1] * 15_000, 10_000], range(10_001), range(-1, 50), ["0042", "42"]]
        for codes in bad:
            with self.assertRaises(ValueError):
                self.lock.try_many(codes)
        self.assertEqual((self.recorder.calls, self.lock.attempts), ([], 0))

    def test_a_bad_size_or_combination_is_refused_before_any_call(self) -> None:
        self.recorder.calls.clear()
        cases: list[tuple[dict[str, Any], type[Exception]]] = [
            ({"digits": 0}, ValueError),
            ({"digits": 13}, ValueError),
            ({"digits": "4"}, TypeError),
            ({"symbols": 1}, ValueError),
            ({"attempt_limit": 0}, ValueError),
            ({"symbols": 101}, ValueError),
            ({"combination": ""}, ValueError),
            ({"combination": "123", "digits": 4}, ValueError),
            ({"combination": "17", "symbols": 6}, ValueError),
            ({"combination": "12-39-7"}, ValueError),
            ({"combination": "1 2 3 14"}, ValueError),
            ({"combination": 1234, "symbols": 6}, TypeError),
        ]
        for options, error in cases:
            with self.subTest(options), self.assertRaises(error):
                self.make(**options)
        self.assertEqual(self.recorder.calls, [])

    def test_a_written_combination_gives_the_lock_its_length(self) -> None:
        for text, digits in [("12-39-7", (12, 39, 7)), ("0042", (0, 0, 4, 2))]:
            lock = self.make(symbols=40, combination=text)
            self.assertEqual(lock.try_many([digits]), digits)

    def test_a_joined_lock_works_whatever_the_options_of_its_room(self) -> None:
        rooms: list[dict[str, Any]] = [
            {},
            {"keypad_only": True, "clues": "none"},
            {"distinct": True, "clues": "none"},
        ]
        for options in rooms:
            with self.subTest(options):
                room = self.player().host("lock", practice=True, digits=2, **options)
                room.start()
                room.add_lock("12")
                lock = self.kind.join(room.code, client=self.client)
                self.assertIsNone(lock.try_many(["21", "34"]))
                for digits in [(1,), (2,), (1, 1), (1, 2, 3)]:
                    self.assertFalse(press(lock, digits))
                self.assertEqual((lock.try_many(range(100)), lock.attempts), ((1, 2), 19))
                self.assertEqual((lock.try_many(range(100)), lock.attempts), ((1, 2), 19))

    def test_combinations_that_a_frozen_keypad_left_untried_are_not_called_wrong(self) -> None:
        room = self.player().host("lock", practice=True, digits=2, clues="none", attempt_limit=5)
        room.start()
        room.add_lock("12")
        lock = self.kind.join(room.code, client=self.client)
        with self.assertRaises(Refused) as caught:
            lock.try_many(range(100))
        self.assertEqual((caught.exception.reason, lock.attempts), ("KEYPAD_FROZEN", 5))

    def test_repr_shows_size_and_state(self) -> None:
        lock = self.make(digits=1, symbols=2)
        self.assertEqual(repr(lock), "<ComboLock: 1 digit from 0 to 1, shut after 0 attempts>")
        press(self.lock, (0, 0, 4, 2))
        self.assertEqual(
            f"<ComboLock {self.lock.code}: 4 digits from 0 to 9, open after 1 attempt, "
            "keypad 0 0 4 2>",
            repr(self.lock),
        )

    def test_dir_shows_a_few_names_and_help_explains_each(self) -> None:
        self.assertEqual(
            " ".join(dir(self.lock)),
            "alert allow attempts clear code digits enter is_open join partners symbols try_many "
            "try_open",
        )
        self.assertEqual(dir(self.kind), dir(self.lock))
        for name in dir(self.lock):
            self.assertTrue(inspect.getdoc(getattr(self.kind, name)), name)

    def test_looking_at_a_lock_or_copying_it_gives_nothing_away(self) -> None:
        lock = self.make(combination="918273645546")
        for look in [vars, pickle.dumps, copy.deepcopy]:
            self.assertRaises(TypeError, look, lock)
        slots = [slot for kind in self.kind.__mro__ for slot in vars(kind).get("__slots__", ())]
        held = repr([lock, *(getattr(lock, slot, None) for slot in slots)]).replace("\\t", "9")
        self.assertNotIn("918273645546", "".join(filter(str.isdigit, held.replace("x0", ""))))
        copy.copy(lock).try_many(range(7))
        self.assertEqual(lock.attempts, 7)

    def test_the_setter_sees_what_partners_have_done_even_after_they_leave(self) -> None:
        self.assertEqual(self.lock.partners, [])
        code, bob = str(self.lock.code), self.player("Bob")
        self.kind.join(code, client=self.player("Cyd")).try_many(range(5))
        self.kind.join(code, client=bob).try_many(range(100))
        bob.close()
        shown = "Bob opened it after 43 attempts, Cyd is trying after 5 attempts>"
        self.assertEqual(repr(self.lock), f"<ComboLock {code}: 4 digits from 0 to 9, {shown}")
        self.assertEqual(self.lock.partners, [("Cyd", 5, "cracking"), ("Bob", 43, "opened")])
        self.assertEqual((self.lock.attempts, self.lock.is_open), (0, False))
        self.server.kill()
        self.assertIn(shown, repr(self.lock))

    def test_asking_for_the_code_keeps_the_count_of_attempts(self) -> None:
        self.lock.try_many(range(10))
        self.assertEqual(self.lock.code, self.lock.code)
        self.assertFalse(press(self.lock, (1, 1, 1, 1)))
        self.lock.try_many(range(10, 100))
        self.assertEqual(self.lock.attempts, 44)

    def test_a_random_lock_is_shared_only_if_it_was_made_so(self) -> None:
        own, shared = self.make(digits=2), self.make(digits=2, shared=True)
        self.assertEqual((own.code, own.partners), (None, []))
        self.assertRaisesRegex(ParlourError, "shared=True", own.alert, "topic")
        self.assertRaisesRegex(ParlourError, "shared=True", own.allow)
        partner = self.kind.join(str(shared.code), client=self.player("Bob"))
        self.assertIsInstance(partner, self.kind)
        found = partner.try_many(range(100))
        self.assertEqual(shared.partners, [("Bob", partner.attempts, "opened")])
        self.assertTrue(found and press(shared, found))

    def test_the_owner_is_told_of_a_frozen_keypad_allows_more_and_is_told_of_the_opening(
        self,
    ) -> None:
        for options in [{"combination": 42}, {}]:
            lock = self.make(digits=5, attempt_limit=1, **options)
            lock.alert("adas-lock")
            partner = self.kind.join(str(lock.code), client=self.player("Bob"))
            self.assertFalse(press(partner, ()))
            self.assertEqual(self.refusal(partner.try_open).reason, "KEYPAD_FROZEN")
            self.assertRegex(self.push.next_message(), "Bob ran out of attempts.*adas-lock")
            self.assertEqual(self.refusal(partner.allow).reason, "WRONG_ROLE")
            lock.allow(100_000, "Bob")
            self.assertTrue(partner.try_many(range(100_000)))
            self.assertIn("Bob opened your lock", self.push.next_message())

    def test_more_attempts_may_be_refused_and_a_bad_request_is_named(self) -> None:
        lock = self.make(combination="0042", attempt_limit=2)
        self.assertEqual(self.refusal(lock.allow).reason, "NOBODY_WAITING")
        self.kind.join(str(lock.code), client=self.player("Bob")).try_many(range(2))
        self.assertRaises(ValueError, lock.allow, -1)
        self.assertRaises(TypeError, lock.alert, 447700900123)
        self.assertIn("SMS", self.refusal(lambda: lock.alert("+44 7700 900123")).message)
        lock.alert(None)
        lock.allow(0)
        self.assertEqual(lock.partners, [("Bob", 2, "out")])


class ServerLockTest(EitherLock):
    kind = ComboLock

    def make(self, **options: Any) -> ComboLock:
        return ComboLock(client=self.client, **options)

    def test_no_call_costs_more_than_one_round_trip(self) -> None:
        lock = ComboLock(combination="0042", client=self.client)
        costs: list[tuple[Any, int]] = [
            (lock.clear, 0),
            (lambda: press(lock, (1, 2, 3, 4)), 1),
            (lambda: lock.enter(1), 0),
            (lock.try_open, 1),
            (lambda: (lock.attempts, lock.is_open, lock.code), 0),
            (lambda: (repr(lock), lock.partners), 2),
            (lambda: lock.try_many([]), 0),
            (lambda: lock.try_many([7] * 10_000), 1),
            (lambda: lock.try_many([7] * 10_001), 2),
            (lambda: ComboLock.join(str(lock.code), client=self.client), 1),
        ]
        for step, (call, trips) in enumerate(costs):
            self.recorder.calls.clear()
            call()
            self.assertEqual(len(self.recorder.calls), trips, f"step {step}")

    def test_even_the_setters_object_does_not_hold_the_combination(self) -> None:
        lock = ComboLock(combination="918273645546", client=self.client)
        held = repr([getattr(lock, slot) for slot in ComboLock.__slots__])
        assert lock._remote is not None
        held += str(lock._remote.room.view) + str(lock._remote.room.refresh())
        self.assertNotIn("918273645546", "".join(filter(str.isdigit, held.replace("x0", ""))))

    def test_the_console_allows_more_at_a_remembered_players_lock(self) -> None:
        ada = self.player("Ada", remember=True)
        code = str(ComboLock(combination="0042", attempt_limit=40, client=ada).code)
        partner = ComboLock.join(code, client=self.client)
        self.refusal(lambda: partner.try_many(range(100)))
        self.finish(self.start(PROGRAMS / "parlour", "--plain", "--name", "Ada", "allow", code))
        self.assertEqual(partner.try_many(range(40, 100)), (0, 0, 4, 2))

    def miss(self, times: int) -> int:
        """Makes wrong tries, checks that each counts once, and gives how many were calls."""
        self.recorder.calls.clear()
        before = self.lock.attempts
        self.assertFalse(any(press(self.lock, (1, 1, 1, 1)) for _ in range(times)))
        self.assertEqual(self.lock.attempts, before + times)
        return len(self.recorder.calls)

    def test_a_run_of_tries_goes_through_the_play_session_and_through_a_restart(self) -> None:
        self.assertEqual(self.miss(30), 8)
        self.server.kill()
        self.server.start()
        self.miss(30)
        self.assertEqual(self.miss(30), 0)
        self.client.close()
        self.assertRaisesRegex(ParlourError, "closed", self.lock.try_open)

    def test_a_try_whose_commit_fails_counts_once(self) -> None:
        self.miss(10)
        path = self.server.folder / "data/parlour.db"
        with closing(sqlite3.connect(path, check_same_thread=False)) as database:
            database.execute("BEGIN IMMEDIATE")
            release = threading.Timer(3, database.rollback)  # The server gives up after 2 seconds.
            release.start()
            self.miss(2)
            release.join()
        self.assertTrue(press(self.lock, (0, 0, 4, 2)))
        self.assertEqual(self.lock.attempts, 13)

    def test_a_try_whose_result_is_lost_with_the_session_counts_once(self) -> None:
        self.assertEqual(self.miss(9), 8)
        with mock.patch("parlour._web_session.receive", side_effect=ConnectionError):
            self.assertEqual(self.miss(1), 1)

    def test_the_session_reads_past_a_flood_of_events_and_reports_a_refusal(self) -> None:
        self.lock = self.make(combination="0042", attempt_limit=12)
        self.miss(10)
        guest = self.player().join(str(self.lock.code))
        guest.move(v1.LockMove(add={"count": 400}))
        self.assertEqual(self.miss(2), 0)
        self.assertEqual(self.refusal(self.lock.try_open).reason, "KEYPAD_FROZEN")

    def test_tries_are_calls_on_a_server_that_has_no_websocket(self) -> None:
        with mock.patch("socket.create_connection", side_effect=ConnectionError) as connect:
            self.assertEqual((self.miss(30), connect.call_count), (30, 1))


class LocalLockTest(EitherLock):
    kind = combo_lock.ComboLock

    def make(self, **options: Any) -> ComboLock:
        return combo_lock.ComboLock(**options)

    def test_it_needs_no_server_and_loads_no_grpc(self) -> None:
        self.server.kill()
        source = """if True:
            import sys
            from combo_lock import ComboLock
            for lock in ComboLock(digits = 2), ComboLock(combination="42"):
                lock.enter(1), lock.try_open(), lock.try_many(range(100)), lock.partners, repr(lock)
                assert lock.is_open
            print([name for name in sys.modules if name.startswith(("grpc", "google.protobuf"))])"""
        self.assertEqual(self.python(source), "[]\n")

    def test_a_lock_that_could_not_be_shared_still_works(self) -> None:
        self.server.kill()
        with mock.patch.dict("parlour._practice._default_clients", clear=True):
            self.assertRaises(Unreachable, lambda: self.lock.code)
        self.assertEqual(self.lock.try_many(range(100)), (0, 0, 4, 2))

    def test_seeding_random_does_not_fix_the_combination(self) -> None:
        found = set()
        for _ in range(20):
            random.seed(1)
            found.add(self.make(digits=2).try_many(range(100)))
        self.assertGreater(len(found), 1)


del EitherLock  # So that unittest runs only its two kinds.
