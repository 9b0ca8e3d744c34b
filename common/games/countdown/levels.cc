#include "common/games/countdown/levels.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "common/games/countdown/cost.h"
#include "common/games/countdown/dealer.h"
#include "common/games/countdown/ways.h"

namespace parlour::countdown {
namespace {

struct Span {
  int least;
  int most;

  bool Has(std::int64_t number) const { return number >= least && number <= most; }
};

struct Level {
  std::string_view summary;
  int tiles;         // How many are dealt.
  int largest_tile;  // They are different numbers from 1 to this. 0 for the television tiles.
  Operators operators;
  Span target;        // No step of a small level's solution goes above its largest target.
  Span tiles_needed;  // This and the cost are those of the easiest solution.
  Span cost{0, 1'000};
  int most_ways = 0;  // 0 for any number.
};

constexpr Span kTvTargets{101, 999};

constexpr std::array<Level, kLevels> kLadder{{
    {"adding and taking away, to 20", 3, 10, Operators::kAddSubtract, {2, 20}, {2, 3}},
    {"adding and taking away, to 50", 4, 20, Operators::kAddSubtract, {11, 50}, {2, 3}},
    {"adding and taking away, to 100", 5, 50, Operators::kAddSubtract, {21, 100}, {3, 3}},
    {"times tables, to 60", 4, 10, Operators::kNoDivision, {12, 60}, {2, 3}},
    {"all the tables and dividing, to 150", 5, 12, Operators::kAll, {13, 150}, {3, 4}},
    {"television tiles, two easy steps", 6, 0, Operators::kAll, kTvTargets, {3, 3}, {0, 9}},
    {"television tiles, three steps", 6, 0, Operators::kAll, kTvTargets, {4, 4}, {0, 13}},
    {"four steps", 6, 0, Operators::kAll, kTvTargets, {5, 5}, {12, 16}},
    {"hard steps, and at most ten ways", 6, 0, Operators::kAll, kTvTargets, {5, 6}, {17, 21}, 10},
    {"the hardest steps, and one or two ways",
     6,
     0,
     Operators::kAll,
     kTvTargets,
     {6, 6},
     {22, 1'000},
     2},
}};

// Whether every step is within the level's operators, its range and the times tables. It also notes
// whether any step uses the tables.
bool StaysSmall(const Expression& expression, const Level& level, bool& uses_tables) {
  if (expression.is_number()) return true;
  const std::int64_t value = *Evaluate(expression, Rules::kTv);
  if (!Allows(level.operators, expression.op()) || value > level.target.most) return false;
  if (expression.op() >= Operator::kMultiply) {
    uses_tables = true;
    const std::int64_t factor =
        expression.op() == Operator::kDivide ? value : *Evaluate(expression.left(), Rules::kTv);
    if (std::max(factor, *Evaluate(expression.right(), Rules::kTv)) > kLargestInTables)
      return false;
  }
  return StaysSmall(expression.left(), level, uses_tables) &&
         StaysSmall(expression.right(), level, uses_tables);
}

std::vector<int> DrawTiles(const Level& level, Random& random) {
  if (level.largest_tile == 0) return DrawTvTiles(random.Between(0, kLargeTiles), random);
  std::set<int> tiles;
  while (std::ssize(tiles) < level.tiles) tiles.insert(random.Between(1, level.largest_tile));
  return {tiles.rbegin(), tiles.rend()};
}

// The solution is found with every operator, so that any solver shows one that suits the level.
bool FitsLevel(const Puzzle& puzzle, int level) {
  const Level& wanted = kLadder.at(level - 1);
  const Puzzle open{puzzle.tiles, puzzle.target};
  if (!wanted.tiles_needed.Has(FewestTiles(open))) return false;
  const Solution best = *Solve(open);
  if (!wanted.cost.Has(best.cost)) return false;
  if (level <= kLastSmallLevel) {
    bool uses_tables = false;
    return StaysSmall(best.expression, wanted, uses_tables) &&
           uses_tables == Allows(wanted.operators, Operator::kMultiply);
  }
  return wanted.most_ways == 0 ||
         std::ssize(ListWays(open, best, wanted.most_ways + 1)) <= wanted.most_ways;
}

}  // namespace

std::string_view DescribeLevel(int level) { return kLadder.at(level - 1).summary; }

Operators OperatorsOfLevel(int level) { return kLadder.at(level - 1).operators; }

Result<> CheckLevel(int level, Reason reason) {
  if (level >= 1 && level <= kLevels) return Ok{};
  return Refuse(reason, "The level is from 1 to {most}, not {level}.", "most"_a = kLevels,
                "level"_a = level);
}

int LevelOf(const Solution& best) {
  if (best.distance != 0) return 0;
  for (int level = 1; level < kLevels; ++level) {
    const Level& allowed = kLadder.at(level - 1);
    bool uses_tables = false;
    if (best.tiles_used <= allowed.tiles_needed.most && best.cost <= allowed.cost.most &&
        (!IsSmallLevel(level) || StaysSmall(best.expression, allowed, uses_tables)))
      return level;
  }
  return kLevels;
}

Puzzle DealLevel(int level, Random& random) {
  const Level& wanted = kLadder.at(level - 1);
  for (;;) {
    Puzzle puzzle{DrawTiles(wanted, random),
                  random.Between(wanted.target.least, wanted.target.most), wanted.operators};
    if (FitsLevel(puzzle, level)) return puzzle;
  }
}

Result<std::vector<Puzzle>> DealLevelList(int level, int count, int most, Random& random) {
  constexpr int kMostRedeals = 20;
  PARLOUR_TRY(CheckLevel(level, reason::kBadRequest));
  if (count < 1 || count > most) {
    return Refuse(reason::kBadRequest, "The count is from 1 to {most}, not {count}.",
                  "most"_a = most, "count"_a = count, "detail"_a = "count_range");
  }
  std::vector<Puzzle> puzzles;
  std::set<std::pair<std::vector<int>, int>> seen;
  for (int redeals = 0; std::ssize(puzzles) < count;) {
    Puzzle puzzle = DealLevel(level, random);
    if (!seen.emplace(puzzle.tiles, puzzle.target).second && ++redeals < kMostRedeals) continue;
    redeals = 0;
    puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

}  // namespace parlour::countdown
