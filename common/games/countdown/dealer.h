// Dealing puzzles under either set of rules, to a wanted difficulty.
#pragma once

#include <cstdint>

#include "common/crypto/random.h"
#include "common/games/countdown/deck.h"
#include "common/games/countdown/puzzle.h"

namespace parlour::countdown {

inline constexpr int kLargeTiles = 4;

// All but kAny can be solved exactly. The last three go by the fewest tiles that a solution needs.
enum class Difficulty : std::uint8_t {
  kAny,
  kSolvable,
  kEasy,    // Three or fewer.
  kMedium,  // Four.
  kHard,    // Five or six.
};

// If the cards left in the deck give no puzzle of this difficulty, deals one of another difficulty.
Puzzle DealCards(const Deck& deck, Difficulty difficulty, Random& random);

// `large` of 25, 50, 75 and 100, the rest from two each of 1..10, and a target in 101..999.
Puzzle DealTv(int large, Difficulty difficulty, Random& random);

}  // namespace parlour::countdown
