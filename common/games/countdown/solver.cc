#include "common/games/countdown/solver.h"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <optional>

#include "common/games/countdown/subset_search.h"

namespace parlour::countdown {
namespace {

// Up to this distance, searching for each value is faster than listing all that can be made.
constexpr int kNearMiss = 3;

// The value exactly `distance` from the target that takes the fewest tiles. Ties go to the lower.
std::optional<Nearest> NearestAt(SubsetSearch& search, const Puzzle& puzzle, int distance) {
  for (int size = 1; size <= std::ssize(puzzle.tiles); ++size) {
    search.Prepare(size);
    for (const int value : {puzzle.target - distance, puzzle.target + distance}) {
      for (const auto subset : search.SubsetsOf(size)) {
        if (search.CanMake({subset, value})) return Nearest{value, distance, size};
      }
      if (distance == 0) break;
    }
  }
  return std::nullopt;
}

Nearest NearestIn(SubsetSearch& search, const Puzzle& puzzle) {
  for (int distance = 0; distance <= kNearMiss; ++distance) {
    if (const auto nearest = NearestAt(search, puzzle, distance)) return *nearest;
  }
  return NearestAt(search, puzzle, static_cast<int>(search.LeastDistance(puzzle.target))).value();
}

// The easiest working that makes the value with `size` tiles, which include those of `needed`.
std::optional<Solution> EasiestWith(const SubsetSearch& search, int value, int size,
                                    SubsetSearch::Subset needed = 0) {
  int least = SubsetSearch::kNoCost;
  SubsetSearch::Subset best = 0;
  for (const auto subset : search.SubsetsOf(size)) {
    if ((subset & needed) != needed || search.Repeats(subset)) continue;
    const int cost = search.LeastCost({subset, value}, least);
    if (cost == SubsetSearch::kNoCost) continue;
    least = cost;
    best = subset;
  }
  if (best == 0) return std::nullopt;
  return Solution{.value = value,
                  .tiles_used = size,
                  .cost = least,
                  .expression = search.Easiest({best, value})};
}

// Tries to finish from the value of `kept`, and then from each number that was made on the way.
void ImproveFinish(const Puzzle& puzzle, const Expression& kept, std::optional<Finish>& best) {
  if (kept.is_number()) return;
  const std::int64_t made = *Evaluate(kept, Rules::kCards);
  if (made > 0 && made <= kLargestTarget && made != puzzle.target) {
    std::vector<int> tiles = puzzle.tiles;
    for (const std::int64_t used : TilesOf(kept)) tiles.erase(std::ranges::find(tiles, used));
    tiles.insert(tiles.begin(), static_cast<int>(made));
    SubsetSearch search(tiles, puzzle.operators);
    for (int size = 2;
         size <= (best ? std::ssize(best->steps) : kMostTiles) && size <= std::ssize(tiles);
         ++size) {
      search.Prepare(size);
      if (const auto found = EasiestWith(search, puzzle.target, size, /*needed=*/1))
        best = {tiles.front(), Steps(found->expression)};
    }
  }
  ImproveFinish(puzzle, kept.left(), best);
  ImproveFinish(puzzle, kept.right(), best);
}

std::int64_t AddSteps(const Expression& expression, std::vector<std::string>& steps) {
  if (expression.is_number()) return expression.number();
  std::int64_t left = AddSteps(expression.left(), steps);
  std::int64_t right = AddSteps(expression.right(), steps);
  if (expression.op() == Operator::kAdd && left < right)
    std::swap(left, right);  // People count on.
  const std::int64_t value = *Calculate(left, expression.op(), right, Rules::kCards);
  steps.push_back(fmt::format("{} {} {} = {}", left, Symbol(expression.op()), right, value));
  return value;
}

}  // namespace

Result<> CheckPuzzle(const Puzzle& puzzle) {
  if (puzzle.tiles.empty() || std::ssize(puzzle.tiles) > kMostTiles) {
    return Refuse(reason::kBadRequest, "A puzzle has 1 to {most} tiles, not {count}.",
                  "most"_a = kMostTiles, "count"_a = puzzle.tiles.size(),
                  "detail"_a = "tile_count");
  }
  for (const int tile : puzzle.tiles) {
    if (tile < 1 || tile > kLargestTile) {
      return Refuse(reason::kBadRequest, "A tile is from 1 to {most}, not {tile}.",
                    "most"_a = kLargestTile, "tile"_a = tile, "detail"_a = "tile_range");
    }
  }
  if (puzzle.target < 1 || puzzle.target > kLargestTarget) {
    return Refuse(reason::kBadRequest, "The target is from 1 to {most}, not {target}.",
                  "most"_a = kLargestTarget, "target"_a = puzzle.target,
                  "detail"_a = "target_range");
  }
  return Ok{};
}

Nearest FindNearest(const Puzzle& puzzle) {
  SubsetSearch search(puzzle.tiles, puzzle.operators);
  return NearestIn(search, puzzle);
}

int FewestTiles(const Puzzle& puzzle) {
  SubsetSearch search(puzzle.tiles, puzzle.operators);
  return NearestAt(search, puzzle, 0).value_or(Nearest()).tiles_used;
}

Result<Solution> Solve(const Puzzle& puzzle) {
  PARLOUR_TRY(CheckPuzzle(puzzle));
  SubsetSearch search(puzzle.tiles, puzzle.operators);
  const Nearest nearest = NearestIn(search, puzzle);
  Solution solution = EasiestWith(search, nearest.value, nearest.tiles_used).value();
  solution.distance = nearest.distance;
  return solution;
}

std::optional<Finish> FindFinish(const Puzzle& puzzle, const Expression& working) {
  std::optional<Finish> best;
  ImproveFinish(puzzle, working, best);
  return best;
}

std::vector<std::string> Steps(const Expression& expression) {
  std::vector<std::string> steps;
  AddSteps(expression, steps);
  return steps;
}

}  // namespace parlour::countdown
