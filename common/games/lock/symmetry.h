// Leaves out guesses that are bound to be as good as a lower one.
#pragma once

#include <span>
#include <vector>

#include "common/games/lock/codes.h"
#include "common/games/lock/combination.h"

namespace parlour::lock {

// Three kinds of swap leave the possible codes as they are: of two symbols that were never guessed,
// of two symbols that no possible code has, and of two places that every guess has filled alike.
// Such a swap turns a guess into one that is as good and as possible, so the lower of them wins the
// tie. Returns, in rising order, the guesses that no swap makes lower.
std::vector<Code> UnlikeGuesses(const Shape& shape, std::span<const Code> guessed,
                                std::span<const Code> possible);

}  // namespace parlour::lock
