// Measures how much a busy neighbour slows the moves of a quiet room.
#pragma once

#include "tests/bench/load/load_generator.h"
#include "tests/support/server.h"

namespace parlour::load {

// Prints the quiet room's 99th percentile beside each kind of neighbour, and its ratio to that
// alone. The neighbours' rooms have `events` events, and a tenth of that.
void MeasureNeighbours(const test::Server& server, const Workload& quiet, int events,
                       std::chrono::seconds span);

}  // namespace parlour::load
