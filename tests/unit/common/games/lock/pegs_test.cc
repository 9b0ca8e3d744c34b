#include "common/games/lock/pegs.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "common/games/lock/combination.h"

namespace parlour::lock {
namespace {

TEST(Pegs, CountEachDigitOnce) {
  EXPECT_EQ(ScorePegs(Digits{1, 2, 3, 4}, Digits{1, 1, 2, 2}), (Pegs{1, 1}));
  EXPECT_EQ(ScorePegs(Digits{0, 0, 4, 2}, Digits{0, 4, 0, 1}), (Pegs{1, 2}));
  EXPECT_EQ(ScorePegs(Digits{1, 2, 3, 4}, Digits{4, 4, 4, 4}), (Pegs{1, 0}));
  EXPECT_EQ(ScorePegs(Digits{99, 0}, Digits{0, 99}), (Pegs{0, 2}));
}

TEST(Pegs, AddUpToTheDigitsThatBothShare) {
  const Shape shape{.digits = 5, .symbols = 3};
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Digits secret = RandomCombination(shape, random);
    const Digits guess = RandomCombination(shape, random);
    long shared = 0;
    for (int digit = 0; digit < shape.symbols; ++digit) {
      shared += std::min(std::ranges::count(secret, digit), std::ranges::count(guess, digit));
    }
    const Pegs pegs = ScorePegs(secret, guess);
    ASSERT_EQ(pegs.exact + pegs.misplaced, shared);
    ASSERT_EQ(pegs.exact == shape.digits, secret == guess);
  }
}

}  // namespace
}  // namespace parlour::lock
