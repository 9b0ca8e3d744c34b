#include "common/games/countdown/levels.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/dealer.h"
#include "common/games/countdown/ways.h"

namespace parlour::countdown {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;
using testing::Not;

const auto kMultipliesOrDivides = testing::AnyOf(HasSubstr("×"), HasSubstr("÷"));

std::vector<Puzzle> PuzzlesOf(int level, int count = 40) {
  Random random(level);
  return *DealLevelList(level, count, count, random);
}

// What any solver shows, since it is not told the level.
Solution EasiestOf(const Puzzle& puzzle) { return *Solve({puzzle.tiles, puzzle.target}); }

TEST(Ladder, TheFirstAddsAndTakesAwayAtMostThreeTilesToTwenty) {
  for (const Puzzle& puzzle : PuzzlesOf(1, 300)) {
    EXPECT_EQ(puzzle.tiles.size(), 3);
    EXPECT_THAT(puzzle.target, AllOf(Ge(1), Le(20)));
    EXPECT_EQ(std::ranges::count(puzzle.tiles, puzzle.target), 0);
    EXPECT_EQ(EasiestOf(puzzle).distance, 0);
    EXPECT_THAT(ToString(EasiestOf(puzzle).expression), Not(kMultipliesOrDivides));
  }
}

TEST(Ladder, TheTablesComeAfterTheSums) {
  for (int level = 2; level <= kLastSmallLevel; ++level) {
    for (const Puzzle& puzzle : PuzzlesOf(level))
      EXPECT_EQ(testing::Value(ToString(EasiestOf(puzzle).expression), kMultipliesOrDivides),
                level >= 4);
  }
}

TEST(Ladder, CostMoreAsTheyRiseAmongTheSumsAndAmongTheTables) {
  std::vector<int> costs;
  for (int level = 1; level <= kLevels; ++level) {
    int& total = costs.emplace_back();
    for (const Puzzle& puzzle : PuzzlesOf(level)) {
      EXPECT_EQ(Solve(puzzle)->distance, 0);
      total += Solve(puzzle)->cost;
    }
  }
  EXPECT_TRUE(std::is_sorted(costs.begin(), costs.begin() + 3, std::less_equal()));
  EXPECT_TRUE(std::is_sorted(costs.begin() + 3, costs.end(), std::less_equal()));
}

TEST(Ladder, TheTopOneHasOneOrTwoWays) {
  for (const Puzzle& puzzle : PuzzlesOf(kLevels))
    EXPECT_LE(ListWays(puzzle, *Solve(puzzle)).size(), 2);
}

TEST(Ladder, ThatDoNotExistAreRefused) {
  Random random(1);
  EXPECT_EQ(DealLevelList(11, 1, 5, random).error().message, "The level is from 1 to 10, not 11.");
  EXPECT_EQ(DealLevelList(1, 0, 5, random).error().message, "The count is from 1 to 5, not 0.");
}

TEST(Dealing, KeepsToTheHostsRangeAndOperators) {
  Random random(2);
  const Wanted wanted{.operators = Operators::kAddSubtract, .least_target = 15, .most_target = 30};
  for (int round = 0; round < 50; ++round) {
    const Puzzle puzzle =
        round % 2 == 0 ? DealCards(Deck(), wanted, random) : DealTv(1, wanted, random);
    EXPECT_THAT(puzzle.target, AllOf(Ge(15), Le(30)));
    EXPECT_EQ(Solve(puzzle)->distance, 0);
    EXPECT_THAT(ToString(Solve(puzzle)->expression), Not(kMultipliesOrDivides));
  }
}

TEST(NextLine, ThatStartsWithAnOperatorGoesOnFromTheLatestResult) {
  const std::vector tiles{6, 8, 7, 3, 2};
  std::vector<std::string> working{"6*8*7"};
  for (const auto& [line, value] : {std::pair{"+3", 339}, {"- 2", 337}}) {
    const auto read = ReadNextLine(working, line, tiles, Rules::kTv);
    ASSERT_TRUE(read) << line;
    EXPECT_EQ(read->answer.value, value);
    working = read->working;
  }
  const auto refused = ReadNextLine(working, "+ 9", tiles, Rules::kTv);
  EXPECT_EQ(refused.error().refusal.message, "Step 4: No 9 was dealt.");
  EXPECT_EQ(refused.error().begin, 2);
  EXPECT_FALSE(ReadNextLine({}, "+3", tiles, Rules::kTv));
}

TEST(Results, MustBeGivenForEveryStep) {
  for (const char* given :
       {"7", "3 + 4 = 7", "7 = 3 + 4", "3 + 4 = 7 + 2 = 9", "3+4=7; 7-2=5", "+ 2 = 9"})
    EXPECT_TRUE(CheckResultsAreGiven(given)) << given;
  for (const char* missing : {"3 + 4", "3 + 4 + 2 = 9", "3 + 4 = 7 + 2", "3 + 4; 7 - 2 = 5", "+ 2"})
    EXPECT_FALSE(CheckResultsAreGiven(missing)) << missing;
}

}  // namespace
}  // namespace parlour::countdown
