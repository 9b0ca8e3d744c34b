#include "common/games/countdown/solver.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "common/crypto/random.h"
#include "common/games/countdown/answer.h"
#include "common/games/countdown/dealer.h"
#include "tests/support/reference/plain_search.h"
#include "tests/unit/common/refusals.h"

namespace parlour::countdown {
namespace {

int TilesIn(const Expression& expression) {
  return expression.is_number() ? 1 : TilesIn(expression.left()) + TilesIn(expression.right());
}

void ExpectReadsAs(const std::string& text, const Puzzle& puzzle, int value) {
  const auto answer = ReadAnswer(text, puzzle.tiles, Rules::kTv);
  ASSERT_TRUE(answer) << text << ": " << answer.error().refusal.message;
  EXPECT_EQ(answer->value, value) << text;
}

// The solution is as good as `best`, and the reader accepts it both whole and in steps.
void ExpectSolved(const Puzzle& puzzle, const reference::Nearest& best) {
  SCOPED_TRACE(fmt::format("{} from {}", puzzle.target, fmt::join(puzzle.tiles, " ")));
  const auto solution = Solve(puzzle);
  ASSERT_TRUE(solution);
  EXPECT_EQ(solution->distance, best.distance);
  EXPECT_EQ(std::abs(solution->value - puzzle.target), best.distance);
  EXPECT_EQ(solution->tiles_used, best.tiles_used);
  EXPECT_EQ(TilesIn(solution->expression), best.tiles_used);
  ExpectReadsAs(ToString(solution->expression), puzzle, solution->value);
  if (best.tiles_used == 1) return;
  ExpectReadsAs(fmt::format("{}", fmt::join(Steps(solution->expression), "\n")), puzzle,
                solution->value);
}

void ExpectSolvedAsByPlainSearch(const Puzzle& puzzle) {
  ExpectSolved(puzzle, reference::PlainNearest(puzzle.tiles, puzzle.target));
}

TEST(Solver, MeetsEveryRecordedCase) {
  std::ifstream cases(PARLOUR_SOURCE_DIR "/tests/fixtures/puzzles.tsv");
  std::string tiles;
  std::getline(cases, tiles);  // The heading.
  int count = 0;
  for (; std::getline(cases >> std::ws, tiles, '\t'); ++count) {
    std::istringstream numbers(tiles);
    Puzzle puzzle{.tiles = {std::istream_iterator<int>(numbers), {}}};
    reference::Nearest best;
    ASSERT_TRUE(cases >> puzzle.target >> best.distance >> best.tiles_used);
    ExpectSolved(puzzle, best);
  }
  EXPECT_GE(count, 200);
}

TEST(Solver, EqualsThePlainSearchOnTvPuzzles) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    ExpectSolvedAsByPlainSearch(DealTv(round % 5, {}, random));
  }
}

TEST(Solver, EqualsThePlainSearchOnAnyTilesAndTarget) {
  Random random(2);
  const std::vector largest_tiles{3, 13, 100, kLargestTile};
  const std::vector largest_targets{20, 1'000, 30'000, kLargestTarget};
  for (int round = 0; round < 1500; ++round) {
    Puzzle puzzle{.target = random.Between(1, random.Pick(largest_targets))};
    const int largest = random.Pick(largest_tiles);
    for (int tile = 0; tile <= round % kMostTiles; ++tile) {
      puzzle.tiles.push_back(random.Between(1, largest));
    }
    ExpectSolvedAsByPlainSearch(puzzle);
  }
}

TEST(Solver, HoldsAtTheCornersOfItsLimits) {
  for (const int target : {1, 999'983, kLargestTarget}) {
    ExpectSolvedAsByPlainSearch({std::vector(kMostTiles, 1), target});
    ExpectSolvedAsByPlainSearch({std::vector(kMostTiles, kLargestTile), target});
    ExpectSolvedAsByPlainSearch({{1000, 999, 998, 997, 996, 995}, target});
  }
}

TEST(Solver, TakesTheLowerOfTwoEquallyGoodValues) { EXPECT_EQ(Solve({{10, 12}, 11})->value, 10); }

TEST(Solver, RefusesAPuzzleBeyondItsLimits) {
  for (const Puzzle& puzzle : std::vector<Puzzle>{{{}, 5},
                                                  {{1, 2, 3, 4, 5, 6, 7}, 5},
                                                  {{0}, 5},
                                                  {{kLargestTile + 1}, 5},
                                                  {{5}, 0},
                                                  {{5}, kLargestTarget + 1}}) {
    EXPECT_EQ(ReasonOf(Solve(puzzle)), reason::kBadRequest.name);
  }
}

TEST(Steps, FollowTheOrderOfWorking) {
  const Expression product(Expression(6), Operator::kMultiply, Expression(11));
  EXPECT_THAT(Steps({product, Operator::kAdd, Expression(2)}),
              testing::ElementsAre("6 × 11 = 66", "66 + 2 = 68"));
  EXPECT_THAT(Steps(Expression(7)), testing::IsEmpty());
}

}  // namespace
}  // namespace parlour::countdown
