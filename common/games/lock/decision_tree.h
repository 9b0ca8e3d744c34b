// Cracks many locks with pegs together, deciding once for all that have given the same clues.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "common/games/lock/scoring.h"
#include "common/games/lock/trial.h"

namespace parlour::lock {

// The attempts that each lock takes. The trial must pass CheckTrial, and secrets are given by rank.
// Branches of the tree that none of them reaches are never worked out.
std::vector<std::int64_t> CrackWithPegs(const Trial& trial, std::span<const std::int64_t> secrets,
                                        Instructions instructions,
                                        const std::function<void(double fraction)>& progress = {});

}  // namespace parlour::lock
