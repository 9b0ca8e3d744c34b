"""The ways of writing combinations."""

import importlib.util
import itertools
from typing import Any

from loopback import ServedTest
from parlour._combinations import Shape

FOUR = Shape(4, 10)


def flat(shape: Shape, combinations: Any) -> list[int]:
    return list(b"".join(shape.batches(combinations)))


class CombinationsTest(ServedTest):
    def test_every_way_of_writing_a_combination_reads_alike(self) -> None:
        for combination in ["0042", " 0042\n", "0 0 4 2", "0,0,4,2", "00-42", 42, (0, 0, 4, 2)]:
            self.assertEqual(flat(FOUR, [combination]), [0, 0, 4, 2], combination)
        self.assertEqual(flat(FOUR, [iter([0, 0, 4, 2]), "0042", 42]), [0, 0, 4, 2] * 3)
        self.assertEqual(flat(FOUR, ["١٢٣٤"]), [1, 2, 3, 4])
        self.assertEqual(flat(Shape(3, 40), ["12-0-39"]), [12, 0, 39])

    def test_a_string_reads_as_it_does_at_the_console(self) -> None:
        self.assertEqual(flat(Shape(1, 40), ["39", "7", "07"]), [39, 7, 7])
        self.assertEqual(flat(Shape(2, 40), ["39", "3 9", "39, 9"]), [3, 9, 3, 9, 39, 9])
        self.assertEqual(flat(Shape(3, 40), ["12 - 39 - 07"]), [12, 39, 7])
        self.assertEqual(flat(Shape(3, 10), ["01-02-03"]), [1, 2, 3])

    def test_a_digit_out_of_range_is_never_coerced(self) -> None:
        for text in ["1 2 3 14", "1 -2 3 4", "1,-2,3,4", "1, 2, 3, -4"]:
            with self.subTest(text), self.assertRaises(ValueError):
                flat(FOUR, [text])
        self.assertRaises(ValueError, flat, Shape(1, 40), ["40"])

    def test_the_fast_forms_agree_with_reading_one_by_one(self) -> None:
        for shape in [Shape(3, 10), Shape(4, 6), Shape(1, 2)]:
            combinations = list(itertools.product(range(shape.symbols), repeat=shape.digits))
            expected = [digit for combination in combinations for digit in combination]
            strings = ["".join(map(str, combination)) for combination in combinations]
            forms: list[Any] = [combinations, strings, range(len(combinations))]
            forms.append(list(map(list, combinations)))
            for form in forms:
                self.assertEqual(flat(shape, form), expected)
                self.assertEqual(list(b"".join(map(shape._read, form))), expected)

    def test_numpy_values_read_as_ints(self) -> None:
        self.require(importlib.util.find_spec("numpy"), "NumPy")
        numpy = importlib.import_module("numpy")
        grid = numpy.array([[0, 0, 4, 2]], dtype="uint8")
        ints = [numpy.arange(42, 43), [numpy.int64(42)]]
        for combinations in [grid, list(grid), [tuple(grid[0])], *ints]:
            self.assertEqual(flat(FOUR, combinations), [0, 0, 4, 2])
        self.assertEqual(FOUR.digit(numpy.int8(7)), 7)
        for value in [numpy.bool_(True), numpy.float64(1), grid[0]]:
            self.assertRaises(TypeError, FOUR.digit, value)

    def test_a_combination_that_does_not_fit_is_a_value_error(self) -> None:
        strings = ["42", "00042", "00a2", "-0042", "²²²²"]
        for combination in [*strings, -1, 10_000, (0, 0, 4), (0, 0, 4, 10)]:
            with self.subTest(combination), self.assertRaises(ValueError):
                flat(FOUR, [combination])
        self.assertRaises(ValueError, flat, Shape(4, 6), ["0046"])

    def test_a_combination_of_the_wrong_type_is_a_type_error(self) -> None:
        collections = [(0, 0, True, 2), (0, 0, 4.0, 2), list("0042"), {0, 1, 2, 3}]
        for combination in [True, 42.0, None, *collections]:
            with self.subTest(combination), self.assertRaises(TypeError):
                flat(FOUR, [combination])

    def test_one_combination_where_many_belong_says_how_to_write_it(self) -> None:
        for combination in ["0042", 42]:
            with self.assertRaisesRegex(TypeError, r"For one, write \["):
                flat(FOUR, combination)
