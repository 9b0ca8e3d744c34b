// Simulates players and rooms on the real GameService, with crashes, storage faults and stalls.
#pragma once

#include <cstdint>

#include "tests/sim/model/check.h"
#include "tests/sim/model/faulty_journal.h"

namespace parlour::sim {

// Throws CheckFailure if the service loses a move, applies one twice or shows one uncommitted.
void RunFaultSim(std::uint64_t seed, Tally& tally, JournalBug bug = JournalBug::kNone,
                 SqliteCopy* sqlite = nullptr);

}  // namespace parlour::sim
