"""Every name in tests/fixtures/released_names.txt still exists. Additions are fine."""

import unittest

from released_names import check_none_is_lost, current_names


class ReleasedNames(unittest.TestCase):
    def test_every_released_name_still_exists(self) -> None:
        check_none_is_lost(current_names())


if __name__ == "__main__":
    unittest.main()
