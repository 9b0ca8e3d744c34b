// Dealing a puzzle under the `cards` rules, whose target can always be reached.
#pragma once

#include <span>

#include "common/crypto/random.h"
#include "common/games/countdown/deck.h"
#include "common/games/countdown/puzzle.h"

namespace parlour::countdown {

inline constexpr int kLowestGoal = 10;
inline constexpr int kHighestGoal = 999;

// The value of a random expression over the cards: 10..999, and not itself a card. Every hand of
// the deck has one; for other cards that have none it throws std::invalid_argument.
int RandomGoal(std::span<const int> cards, Random& random);

// Six cards and a target from RandomGoal. The cards stay in the deck until they are removed.
Puzzle DealCards(const Deck& deck, Random& random);

}  // namespace parlour::countdown
