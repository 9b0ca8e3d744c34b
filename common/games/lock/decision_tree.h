// Cracks many locks with pegs at once, choosing one guess for all that have given the same clues.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "common/games/lock/scoring.h"
#include "common/games/lock/trial.h"

namespace parlour::lock {

// The attempts that each lock takes. The trial must pass CheckTrial, and secrets are given as by
// RankOf. Branches of the decision tree that no secret reaches are skipped.
std::vector<std::int64_t> CrackWithPegs(const Trial& trial, std::span<const std::int64_t> secrets,
                                        Instructions instructions,
                                        const std::function<void(double fraction)>& progress = {});

}  // namespace parlour::lock
