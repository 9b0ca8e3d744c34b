// The exact solver: the nearest value to a target, by the fewest tiles.
#pragma once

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
  Expression expression;  // Every step is positive, so it is legal under both sets of rules.
};

// Refuses tiles or a target outside the limits above.
Result<> CheckPuzzle(const Puzzle& puzzle);

Result<Solution> Solve(const Puzzle& puzzle);

// The working as a person would follow it, such as {"6 × 11 = 66", "66 + 2 = 68"}. A lone tile has
// no steps. The expression must be legal.
std::vector<std::string> Steps(const Expression& expression);

}  // namespace parlour::countdown
