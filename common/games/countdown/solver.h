// The exact solver: the nearest value to a target, and the easiest of the shortest ways to make it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/games/countdown/expression.h"
#include "common/games/countdown/puzzle.h"
#include "common/result/result.h"

namespace parlour::countdown {

inline constexpr int kMostTiles = 6;
inline constexpr int kLargestTile = 1'000;
inline constexpr int kLargestTarget = 1'000'000;

struct Solution {
  int value = 0;
  int distance = 0;
  int tiles_used = 0;
  int cost = 0;           // Of all its steps, by StepCost.
  Expression expression;  // Every step is positive, so it is legal under both sets of rules.
};

struct Nearest {
  int value = 0;  // Of two that are equally near, the one with fewer tiles, and then the lower.
  int distance = 0;
  int tiles_used = 0;  // The fewest that make it.
};

// Refuses tiles or a target outside the limits above.
Result<> CheckPuzzle(const Puzzle& puzzle);

// Quicker than Solve, since it stops at the first working. The puzzle must pass CheckPuzzle.
Nearest FindNearest(const Puzzle& puzzle);

// The fewest tiles that make the target exactly, or 0. The puzzle must pass CheckPuzzle.
int FewestTiles(const Puzzle& puzzle);

// Of the workings that make the nearest value with the fewest tiles, the one that costs least.
Result<Solution> Solve(const Puzzle& puzzle);

struct Finish {
  int from = 0;
  std::vector<std::string> steps;
};

// The fewest steps that make the puzzle's target from a number which `working` made, and the tiles
// which that number left. `working` must be legal.
std::optional<Finish> FindFinish(const Puzzle& puzzle, const Expression& working);

// The working as a person would follow it, such as {"6 × 11 = 66", "66 + 2 = 68"}. A lone tile has
// no steps. The expression must be legal.
std::vector<std::string> Steps(const Expression& expression);

}  // namespace parlour::countdown
