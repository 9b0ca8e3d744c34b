// How many codes a player's clues still allow.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/games/lock/combination.h"
#include "common/games/lock/pegs.h"

namespace parlour::lock {

// The codes still possible after each clue. Nothing if counting would take more than about a
// second, or if the shape or a guess is not valid.
std::optional<std::vector<std::int64_t>> CountPossible(const Shape& shape,
                                                       std::span<const Clue> clues);

}  // namespace parlour::lock
