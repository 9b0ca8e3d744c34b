"""The classroom lock, as a student uses it."""

import inspect
import itertools
from collections.abc import Iterable
from typing import Any

from loopback import ServedTest
from parlour import ComboLock, Refused, v1


def press(lock: ComboLock, digits: Iterable[int]) -> bool:
    lock.clear()
    for digit in digits:
        lock.enter(digit)
    return lock.try_open()


class ComboLockTest(ServedTest):
    def setUp(self) -> None:
        self.serve()
        self.client, self.recorder = self.recorded_player()
        self.lock = ComboLock(combination="0042", client=self.client)

    def test_the_naive_loop_opens_a_random_lock_and_counts_its_tries(self) -> None:
        lock = ComboLock(digits=3, symbols=3, client=self.client)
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
        self.assertTrue(ComboLock(combination="0000", client=self.client).try_many([0]))

    def test_try_many_goes_on_past_one_batch_and_stops_an_endless_generator(self) -> None:
        lock = ComboLock(combination="021000", client=self.client)
        self.assertEqual(lock.try_many(itertools.count()), (0, 2, 1, 0, 0, 0))
        self.assertEqual(lock.attempts, 21_001)

    def test_the_largest_lock_takes_a_whole_batch(self) -> None:
        lock = ComboLock(symbols=100, combination=[0] * 10 + [99, 99], client=self.client)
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
                ComboLock(client=self.client, **options)
        self.assertEqual(self.recorder.calls, [])

    def test_a_written_combination_gives_the_lock_its_length(self) -> None:
        for text, digits in [("12-39-7", (12, 39, 7)), ("0042", (0, 0, 4, 2))]:
            lock = ComboLock(symbols=40, combination=text, client=self.client)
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
                room.move(v1.LockMove(add={"combination": {"digits": [1, 2]}}))
                lock = ComboLock.join(room.code, client=self.client)
                self.assertIsNone(lock.try_many(["21", "34"]))
                for digits in [(1,), (2,), (1, 1), (1, 2, 3)]:
                    self.assertFalse(press(lock, digits))
                self.assertEqual((lock.try_many(range(100)), lock.attempts), ((1, 2), 19))
                self.assertEqual((lock.try_many(range(100)), lock.attempts), ((1, 2), 19))

    def test_combinations_that_a_frozen_keypad_left_untried_are_not_called_wrong(self) -> None:
        room = self.player().host("lock", practice=True, digits=2, clues="none", attempt_limit=5)
        room.start()
        room.move(v1.LockMove(add={"combination": {"digits": [1, 2]}}))
        lock = ComboLock.join(room.code, client=self.client)
        with self.assertRaises(Refused) as caught:
            lock.try_many(range(100))
        self.assertEqual((caught.exception.reason, lock.attempts), ("KEYPAD_FROZEN", 5))

    def test_no_call_costs_more_than_one_round_trip(self) -> None:
        lock = self.lock
        costs: list[tuple[Any, int]] = [
            (lock.clear, 0),
            (lambda: press(lock, (1, 2, 3, 4)), 1),
            (lambda: lock.enter(1), 0),
            (lock.try_open, 1),
            (lambda: (repr(lock), lock.attempts, lock.is_open, lock.code), 0),
            (lambda: lock.try_many([]), 0),
            (lambda: lock.try_many([7] * 10_000), 1),
            (lambda: lock.try_many([7] * 10_001), 2),
            (lambda: ComboLock.join(str(lock.code), client=self.client), 1),
        ]
        for step, (call, trips) in enumerate(costs):
            self.recorder.calls.clear()
            call()
            self.assertEqual(len(self.recorder.calls), trips, f"step {step}")

    def test_repr_shows_size_and_state(self) -> None:
        lock = ComboLock(digits=1, symbols=2, client=self.client)
        self.assertEqual(repr(lock), "<ComboLock: 1 digit from 0 to 1, shut after 0 attempts>")
        press(self.lock, (0, 0, 4, 2))
        self.assertEqual(
            repr(self.lock),
            f"<ComboLock {self.lock.code}: 4 digits from 0 to 9, open after 1 attempt, "
            "keypad 0 0 4 2>",
        )

    def test_dir_shows_a_few_names_and_help_explains_each(self) -> None:
        names = [name for name in dir(self.lock) if not name.startswith("_")]
        self.assertEqual(
            " ".join(names),
            "attempts clear code digits enter is_open join symbols try_many try_open",
        )
        for name in names:
            self.assertTrue(inspect.getdoc(getattr(ComboLock, name)), name)

    def test_even_the_setters_object_does_not_hold_the_combination(self) -> None:
        lock = ComboLock(combination="918273645546", client=self.client)
        held = repr([getattr(lock, slot) for slot in ComboLock.__slots__])
        held += str(lock._remote.room.view) + str(lock._remote.room.refresh())
        self.assertNotIn("918273645546", "".join(filter(str.isdigit, held.replace("x0", ""))))
