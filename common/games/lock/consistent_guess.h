// A next guess for a lock of any size, found with a bounded effort.
#pragma once

#include <span>

#include "common/base/random.h"
#include "common/games/lock/possible.h"

namespace parlour::lock {

// A combination that fits every clue or, if none turns up in some milliseconds, the nearest miss.
// It is none of `tried` unless nothing else turned up. The clues' guesses must fit the shape.
Digits FindConsistentGuess(const Shape& shape, std::span<const Clue> clues,
                           std::span<const Digits> tried, Random& random);

}  // namespace parlour::lock
