// The distributions of attempts as a picture.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/console/games/lock/lab/outcome.h"

namespace parlour::lab {

// An SVG with a panel for each strategy. Blind strategies share one scale, and those with pegs
// another, so that panels can be compared by eye.
std::string PlotAsSvg(const std::vector<Outcome>& outcomes, std::uint64_t seed);

}  // namespace parlour::lab
