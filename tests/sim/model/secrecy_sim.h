// Two hosts that play the same round but for one hidden value, which must not show.
#pragma once

#include <cstdint>

#include "tests/sim/model/verdict.h"

namespace parlour::sim {

// Throws Broken if anyone but the value's owner can tell the two apart, commitments aside, before
// the round ends or the rules give a clue that differs.
void RunSecrecySim(std::uint64_t seed, Tally& tally);

}  // namespace parlour::sim
