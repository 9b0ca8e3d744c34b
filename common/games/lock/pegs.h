// The clue that a lock gives for a guess.
#pragma once

#include <span>

namespace parlour::lock {

struct Pegs {
  int exact = 0;      // Digits in the right place.
  int misplaced = 0;  // Further digits that are present, each counted once.

  bool operator==(const Pegs&) const = default;
};

// Both must be valid combinations of one shape.
Pegs ScorePegs(std::span<const int> secret, std::span<const int> guess);

}  // namespace parlour::lock
