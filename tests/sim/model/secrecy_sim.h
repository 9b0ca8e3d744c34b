// Plays the same round on two servers that differ in one hidden value, to find leaks of it.
#pragma once

#include <cstdint>

#include "tests/sim/model/check.h"

namespace parlour::sim {

// Throws CheckFailure if anyone but the value's owner can tell the two apart, commitments aside,
// before the round ends or the rules give a clue that differs.
void RunSecrecySim(std::uint64_t seed, Tally& tally);

}  // namespace parlour::sim
