#include "common/games/lock/consistent_guess.h"

#include <gmock/gmock.h>

namespace parlour::lock {
namespace {

TEST(FindConsistentGuess, IsANewCombinationThatFitsEveryClue) {
  Random random(1);
  for (const Shape& shape : {Shape{1, 2}, Shape{4, 10}, Shape{5, 5, true}, Shape{6, 12, true}}) {
    const Digits secret = RandomCombination(shape, random);
    std::vector<Clue> clues;
    std::vector<Digits> tried;
    while (tried.empty() || tried.back() != secret) {
      const Digits guess = FindConsistentGuess(shape, clues, tried, random);
      ASSERT_TRUE(CheckCombination(shape, guess));
      ASSERT_THAT(tried, testing::Not(testing::Contains(guess)));
      for (const Clue& clue : clues) ASSERT_EQ(ScorePegs(guess, clue.guess), clue.pegs);
      clues.push_back({guess, ScorePegs(secret, guess)});
      tried.push_back(guess);
    }
  }
}

TEST(FindConsistentGuess, IsStillACombinationWhenNothingFits) {
  Random random(1);
  const Shape shape{12, 100, true};
  const Digits guess = RandomCombination(shape, random);
  const std::vector<Clue> clues{{guess, {0, 0}}, {guess, {5, 5}}};
  EXPECT_TRUE(CheckCombination(shape, FindConsistentGuess(shape, clues, {}, random)));
}

}  // namespace
}  // namespace parlour::lock
