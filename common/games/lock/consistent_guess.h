// Finds a next guess for a lock of any size, by a local search with a fixed number of steps.
#pragma once

#include <span>

#include "common/crypto/random.h"
#include "common/games/lock/possible.h"

namespace parlour::lock {

// A combination that fits every clue or, if the search finds none, the one that fits best. It is
// not in `tried` unless the search found nothing else. The clues' guesses must fit the shape.
Digits FindConsistentGuess(const Shape& shape, std::span<const Clue> clues,
                           std::span<const Digits> tried, Random& random);

}  // namespace parlour::lock
