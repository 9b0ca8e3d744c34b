// Lists the different ways to solve a puzzle.
#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "common/games/countdown/solver.h"

namespace parlour::countdown {

// The easiest working of each method that makes the value of `best`, which is what Solve gave and
// comes first. They are ordered by their number of tiles, and then by cost. Once there are
// `enough`, it tries no more tiles.
std::vector<Solution> ListWays(const Puzzle& puzzle, const Solution& best,
                               std::size_t enough = std::numeric_limits<std::size_t>::max());

}  // namespace parlour::countdown
