#include "common/games/countdown/solver.h"

#include <cstdlib>
#include <initializer_list>
#include <optional>

#include "common/games/countdown/subset_search.h"

namespace parlour::countdown {
namespace {

// Up to this distance, searching for each value is faster than listing all that can be made.
constexpr int kNearMiss = 3;

// The solution exactly `distance` from the target with the fewest tiles. Ties go to the lower.
std::optional<Solution> SolveAt(SubsetSearch& search, const Puzzle& puzzle, int distance) {
  for (int size = 1; size <= std::ssize(puzzle.tiles); ++size) {
    if (distance == 0) search.Prepare(size);
    for (const int value : {puzzle.target - distance, puzzle.target + distance}) {
      for (const auto subset : search.SubsetsOf(size)) {
        if (auto found = search.Find(subset, value))
          return Solution{value, distance, size, *std::move(found)};
      }
      if (distance == 0) break;
    }
  }
  return std::nullopt;
}

std::int64_t AddSteps(const Expression& expression, std::vector<std::string>& steps) {
  if (expression.is_number()) return expression.number();
  const std::int64_t left = AddSteps(expression.left(), steps);
  const std::int64_t right = AddSteps(expression.right(), steps);
  const std::int64_t value = *Calculate(left, expression.op(), right, Rules::kCards);
  steps.push_back(fmt::format("{} {} {} = {}", left, Symbol(expression.op()), right, value));
  return value;
}

}  // namespace

Result<> CheckPuzzle(const Puzzle& puzzle) {
  if (puzzle.tiles.empty() || std::ssize(puzzle.tiles) > kMostTiles) {
    return Refuse(reason::kBadRequest, "A puzzle has 1 to {most} tiles, not {count}.",
                  "most"_a = kMostTiles, "count"_a = puzzle.tiles.size());
  }
  for (const int tile : puzzle.tiles) {
    if (tile < 1 || tile > kLargestTile) {
      return Refuse(reason::kBadRequest, "A tile is from 1 to {most}, not {tile}.",
                    "most"_a = kLargestTile, "tile"_a = tile);
    }
  }
  if (puzzle.target < 1 || puzzle.target > kLargestTarget) {
    return Refuse(reason::kBadRequest, "The target is from 1 to {most}, not {target}.",
                  "most"_a = kLargestTarget, "target"_a = puzzle.target);
  }
  return Ok{};
}

Result<Solution> Solve(const Puzzle& puzzle) {
  PARLOUR_TRY(CheckPuzzle(puzzle));
  SubsetSearch search(puzzle.tiles);
  for (int distance = 0; distance <= kNearMiss; ++distance) {
    if (auto solution = SolveAt(search, puzzle, distance)) return *std::move(solution);
  }
  return SolveAt(search, puzzle, static_cast<int>(search.LeastDistance(puzzle.target))).value();
}

std::vector<std::string> Steps(const Expression& expression) {
  std::vector<std::string> steps;
  AddSteps(expression, steps);
  return steps;
}

}  // namespace parlour::countdown
