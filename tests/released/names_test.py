"""Nothing that a release promised in names.txt has gone. Additions are fine."""

import unittest

from released_names import current_names, released_names


class ReleasedNames(unittest.TestCase):
    def test_every_released_reason_command_and_flag_still_exists(self) -> None:
        if gone := sorted(released_names() - current_names()):
            self.fail("\n  ".join(["These were released, so put them back:", *gone]))

    def test_the_list_holds_every_kind_of_name(self) -> None:
        samples = {
            "reason BAD_TOKEN UNAUTHENTICATED",
            "parlour join",
            "parlour --server $PARLOUR_SERVER",
            "parlour host lock --mode duel",
            "parlour-server --max-rooms",
        }
        self.assertEqual(samples - released_names(), set())


if __name__ == "__main__":
    unittest.main()
