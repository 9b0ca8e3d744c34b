#include "common/games/countdown/ways.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <map>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/cost.h"
#include "common/games/countdown/dealer.h"
#include "common/games/countdown/method.h"

namespace parlour::countdown {
namespace {

using testing::ElementsAre;

Expression WorkingOf(const std::string& text) {
  const std::vector tiles{1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 25, 50, 75, 100};
  return ReadAnswer(text, tiles, Rules::kCards)->expression;
}

std::string MethodText(const std::string& text) { return MethodOf(WorkingOf(text)).text; }

struct Made {
  std::int64_t value;
  int tiles;
  int cost;
  Expression expression;
};

// For each method, the fewest tiles and then the least cost with which it was found.
using PlainWays = std::map<std::string, std::pair<int, int>>;

std::vector<Made> AllBut(const std::vector<Made>& numbers, std::size_t left, std::size_t right) {
  std::vector<Made> rest;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    if (at != left && at != right) rest.push_back(numbers[at]);
  }
  return rest;
}

// Combines every pair of numbers by every operator, including steps that do nothing.
void SearchPlainly(const std::vector<Made>& numbers, const Puzzle& puzzle, PlainWays& ways) {
  using enum Operator;
  for (std::size_t left = 0; left < numbers.size(); ++left) {
    const Made& one = numbers[left];
    if (one.value == puzzle.target && (one.tiles == 1 || left + 1 == numbers.size())) {
      const std::pair found(one.tiles, one.cost);
      auto& best = ways.try_emplace(MethodOf(one.expression).text, found).first->second;
      best = std::min(best, found);
    }
    for (std::size_t right = 0; right < numbers.size(); ++right) {
      const Made& other = numbers[right];
      if (std::pair(one.value, left) <= std::pair(other.value, right)) continue;
      for (const Operator op : {kAdd, kSubtract, kMultiply, kDivide}) {
        if (!Allows(puzzle.operators, op) || (op == kSubtract && one.value == other.value) ||
            (op == kDivide && one.value % other.value != 0))
          continue;
        const std::int64_t value = *Calculate(one.value, op, other.value, Rules::kTv);
        std::vector<Made> rest = AllBut(numbers, left, right);
        rest.push_back({value,
                        one.tiles + other.tiles,
                        one.cost + other.cost + StepCost(one.value, op, other.value, value),
                        {one.expression, op, other.expression}});
        SearchPlainly(rest, puzzle, ways);
      }
    }
  }
}

void ExpectWaysAsByPlainSearch(const Puzzle& puzzle) {
  SCOPED_TRACE(fmt::format("{} from {}", puzzle.target, fmt::join(puzzle.tiles, " ")));
  const Solution best = *Solve(puzzle);
  std::vector<Made> numbers;
  numbers.reserve(puzzle.tiles.size());
  for (const int tile : puzzle.tiles) numbers.push_back({tile, 1, 0, Expression(tile)});
  PlainWays plain;
  SearchPlainly(numbers, {puzzle.tiles, best.value, puzzle.operators}, plain);

  PlainWays listed;
  std::vector<std::pair<int, int>> order;
  const std::vector<Solution> ways = ListWays(puzzle, best);
  for (const Solution& way : ways) {
    EXPECT_EQ(ReadAnswer(ToString(way.expression), puzzle.tiles, Rules::kTv)->value, best.value);
    listed[MethodOf(way.expression).text] = order.emplace_back(way.tiles_used, way.cost);
  }
  EXPECT_THAT(listed, testing::ContainerEq(plain));
  EXPECT_EQ(ways.size(), plain.size());
  EXPECT_TRUE(std::ranges::is_sorted(order));
  EXPECT_EQ(ToString(ways.front().expression), ToString(best.expression));
}

TEST(Solver, ShowsTheEasiestOfTheShortestWays) {
  const Expression easiest = Solve({{100, 75, 25, 3}, 309})->expression;
  EXPECT_THAT(Steps(easiest), ElementsAre("75 ÷ 25 = 3", "100 + 3 = 103", "103 × 3 = 309"));
  EXPECT_EQ(ToString(WorkingOf("(100 + 3) * (75 / 25)")), "(100 + 3) × (75 ÷ 25)");
}

TEST(Solver, KeepsToThePuzzlesOperators) {
  EXPECT_EQ(ToString(Solve({{3, 4, 5}, 12})->expression), "4 × 3");
  EXPECT_EQ(Solve({{3, 4, 5}, 12, Operators::kAddSubtract})->tiles_used, 3);
  EXPECT_EQ(Solve({{3, 4, 5}, 1, Operators::kAdd})->value, 3);
}

TEST(StepCost, GrowsWithTheNumbersAndIsLowInTheTables) {
  using enum Operator;
  EXPECT_EQ(StepCost(3, kAdd, 4, 7), 1);
  EXPECT_EQ(StepCost(12, kMultiply, 11, 132), 2);
  EXPECT_EQ(StepCost(75, kDivide, 25, 3), 4);
  EXPECT_EQ(StepCost(103, kMultiply, 3, 309), 6);
  EXPECT_EQ(StepCost(103, kMultiply, 75, 7'725), 8);
  EXPECT_EQ(StepCost(7'725, kDivide, 25, 309), 10);
}

TEST(Method, IgnoresOrderGroupingAndStepsThatDoNothing) {
  for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{
           {"75 * 8 + 25", "25 + 8 * 75"},
           {"100 - (7 - 3)", "100 + 3 - 7"},
           {"(100 + 3) * 75 / 25", "75 / 25 * (3 + 100)"},
           {"100 / (10 / 2)", "100 * 2 / 10"},
           {"7 + 50 / (25 * 2)", "7 + 25 * 2 / 50"},
           {"7 * 8 * 1", "7 * 8"},
           {"7 * 8 / (3 - 2)", "7 * 8"},
           {"(4 + 7 - 4) * 8", "7 * 8"},
           {"7 * 8 + (3 - 3) * 5", "7 * 8"},
           {"(10 - 5) * 7", "5 * 7"},
           {"25 / 5 + 7", "5 + 7"},
           {"(7 + 2) * 1 + 3", "2 + 3 + 7"},
           {"(3 - 7) * (2 - 5)", "(7 - 3) * (5 - 2)"},
           {"100 + (3 - 7) * 2", "100 - 2 * (7 - 3)"}})
    EXPECT_EQ(MethodText(one), MethodText(other)) << one;
}

TEST(Method, TellsApartWorkingsThatMakeTheSameNumber) {
  EXPECT_NE(MethodText("2 + 2"), MethodText("2 * 2"));
  EXPECT_NE(MethodText("(3 + 4) * 2"), MethodText("3 * 2 + 4 * 2"));
  EXPECT_NE(MethodText("100 + 5 / 5"), MethodText("100 + 1"));
  EXPECT_NE(MethodText("3 - 7"), MethodText("7 - 3"));
}

TEST(Ways, AreThoseOfAPlainSearch) {
  Random random(30);
  for (int round = 0; round < 60; ++round) {
    Puzzle puzzle = DealTv(round % 3, {}, random);
    puzzle.tiles.resize(3 + (round % 3));
    puzzle.target = random.Between(1, round % 2 == 0 ? 30 : 400);
    if (round % 4 == 0) puzzle.operators = static_cast<Operators>(random.Between(2, 5));
    ExpectWaysAsByPlainSearch(puzzle);
  }
  ExpectWaysAsByPlainSearch({{1, 1, 2, 2, 4}, 4});
  ExpectWaysAsByPlainSearch({{100, 75, 25, 3, 6, 50}, 952});
}

TEST(Ways, StopAtTheNumberOfTilesThatGaveEnough) {
  const Puzzle puzzle{{1, 2, 3, 4, 5, 6}, 7};
  const auto ways = ListWays(puzzle, *Solve(puzzle), 2);
  EXPECT_EQ(ways.size(), 3);  // 6 + 1, 5 + 2 and 4 + 3.
}

TEST(Finish, GoesOnFromThePlayersOwnWorking) {
  const Puzzle puzzle{{75, 8, 25, 3, 1, 4}, 625};
  EXPECT_THAT(FindFinish(puzzle, WorkingOf("75 * 8"))->steps, ElementsAre("600 + 25 = 625"));
  const auto after_a_wrong_turn = FindFinish(puzzle, WorkingOf("75 * 8 + 3 * 4"));
  EXPECT_EQ(after_a_wrong_turn->from, 600);
  EXPECT_EQ(after_a_wrong_turn->steps.size(), 1);
  EXPECT_FALSE(FindFinish({{75, 8, 25}, 625}, WorkingOf("75 + 25")));
  EXPECT_FALSE(FindFinish(puzzle, WorkingOf("75")));
}

}  // namespace
}  // namespace parlour::countdown
