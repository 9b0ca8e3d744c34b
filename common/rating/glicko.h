// Glicko-2 ratings, and how a match between any number of players moves them.
#pragma once

#include <span>
#include <vector>

namespace parlour::rating {

// The defaults are a newcomer's.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;

  bool operator==(const Rating&) const = default;
};

// One player's result against one opponent.
struct Pairing {
  Rating opponent;
  double score = 0;   // 1 for a win, 0.5 for a draw and 0 for a loss.
  double weight = 1;  // How much of a game it counts as.
};

// The rating after a period that held these pairings, of which there must be one or more.
Rating AfterPeriod(const Rating& before, std::span<const Pairing> pairings);

struct Standing {
  Rating rating;  // Before the match.
  int points = 0;
  bool forfeited = false;  // They lose to everybody who did not, and are not paired with the rest.
};

// The new ratings, in the same order. Each player is paired with every other, and a player's
// pairings together count as one game. With `only_forfeits`, points decide no pairing. A player
// with no pairing keeps their rating.
std::vector<Rating> AfterMatch(std::span<const Standing> standings, bool only_forfeits = false);

}  // namespace parlour::rating
