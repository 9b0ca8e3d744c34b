// Attempts counted in bins, and drawn as bars of text.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/console/games/lock/lab/outcome.h"

namespace parlour::lab {

// The least of 1, 2, 5, 10, 20, 50... that covers the span in no more than `steps` steps.
std::int64_t RoundStep(std::int64_t span, int steps);

// The number of locks in each bin. The first bin is for 1 to `width` attempts, and the last
// includes the highest count.
std::vector<std::int64_t> CountInBins(const Outcome& outcome, std::int64_t width);

// The theoretical share of locks that take more than `after` attempts and at most `after + width`.
// The strategy must be one that uses no clues.
double ShareInTheory(const Outcome& outcome, std::int64_t after, std::int64_t width);

std::vector<std::string> HistogramLines(const Outcome& outcome);

}  // namespace parlour::lab
