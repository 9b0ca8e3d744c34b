// Uses symmetry to skip guesses that are exactly as good as a lower one.
#pragma once

#include <span>
#include <vector>

#include "common/games/lock/codes.h"
#include "common/games/lock/combination.h"

namespace parlour::lock {

// Three kinds of swap leave the possible codes unchanged: of two symbols that were never guessed,
// of two symbols that no possible code has, and of two places that were equal in every guess. Such
// a swap turns a guess into an equivalent one, and the lower of the two would win the tie. Returns,
// in rising order, the guesses that no swap makes lower. A clue on `each_digit` tells places apart,
// so after one they are not swapped.
std::vector<Code> RepresentativeGuesses(const Shape& shape, std::span<const Code> guessed,
                                        std::span<const Code> possible, bool each_digit = false);

}  // namespace parlour::lock
