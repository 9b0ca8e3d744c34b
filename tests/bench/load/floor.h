// Measures parlour-bare under a workload's pattern of moves.
#pragma once

#include "tests/bench/load/options.h"

namespace parlour::load {

void MeasureFloor(const Options& options);

}  // namespace parlour::load
