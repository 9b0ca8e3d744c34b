// Whether a move costs more on a server with more rooms, or more history.
#pragma once

#include "tests/bench/load/load_generator.h"
#include "tests/support/server.h"

namespace parlour::load {

// Each prints the median ratio of the second server's CPU time per move to the first's.
void CompareRooms(const test::Server& usual, const test::Server& larger, const Workload& workload);
void CompareHistory(const test::Server& usual, const test::Server& older, const Workload& workload);

}  // namespace parlour::load
