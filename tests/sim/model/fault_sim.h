// Several players and rooms on the real host, under every fault that it must survive.
#pragma once

#include <cstdint>

#include "tests/sim/model/faulty_journal.h"
#include "tests/sim/model/verdict.h"

namespace parlour::sim {

// Throws Broken if the host loses, repeats or gives away early anything that it is told.
void RunFaultSim(std::uint64_t seed, Tally& tally, Lie lie = Lie::kNone);

}  // namespace parlour::sim
