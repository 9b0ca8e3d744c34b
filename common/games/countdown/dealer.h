// Dealing puzzles under either set of rules, to a wanted difficulty.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

// What a host asks of a deal. With a range or fewer operators, only a target that can be reached
// fits.
struct Wanted {
  Difficulty difficulty = Difficulty::kAny;
  Operators operators = Operators::kAll;
  std::optional<int> least_target;
  std::optional<int> most_target;

  bool narrowed() const { return operators != Operators::kAll || least_target || most_target; }
};

bool Fits(const Puzzle& puzzle, const Wanted& wanted);

// If a thousand deals give no puzzle that fits, each of these returns one that does not. That can
// happen with the last cards of a deck.
Puzzle DealCards(const Deck& deck, const Wanted& wanted, Random& random);
Puzzle DealTv(int large, const Wanted& wanted, Random& random);

// `large` of 25, 50, 75 and 100, and the rest from two each of 1..10.
std::vector<int> DrawTvTiles(int large, Random& random);

}  // namespace parlour::countdown
