// The outcomes of a run, as lines for a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/console/games/lock/lab/outcome.h"

namespace parlour::lab {

// Mean, median, worst and theory, then a histogram of each strategy. All are of the same locks.
std::vector<std::string> ReportLines(const std::vector<Outcome>& outcomes, std::uint64_t seed);

// The mean number of attempts for shorter and longer locks. For strategies with pegs this runs
// small trials.
std::vector<std::string> GrowthLines(const std::vector<Outcome>& outcomes, std::uint64_t seed);

}  // namespace parlour::lab
