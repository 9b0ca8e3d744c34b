// Chooses the puzzles of a round.
#pragma once

#include "common/games/countdown/dealer.h"
#include "server/games/countdown/state.h"

namespace parlour::countdown {

// How many large numbers are dealt when nobody picks.
inline constexpr int kUsualLarge = 1;

Wanted WantedIn(const v1::CountdownConfig& options);

// A new puzzle of the options' level, or else under their rules. `large` matters only under the
// `tv` rules.
v1::CountdownPuzzle DealPuzzle(const v1::CountdownConfig& options, const Deck& deck, int large,
                               Random& random);

// Deals the host's puzzle for this round, or else a new one, and one for each level that a seat
// has.
Record DealtRecord(const State& state, const v1::Player& picker, int large, Random& random);

}  // namespace parlour::countdown
