// The clue that a lock gives for a guess.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "common/games/lock/combination.h"

namespace parlour::lock {

struct Pegs {
  int exact = 0;      // Digits in the right place.
  int misplaced = 0;  // Further digits that are present, each counted once.

  auto operator<=>(const Pegs&) const = default;
};

// Both must be valid combinations of one shape.
Pegs ScorePegs(std::span<const int> secret, std::span<const int> guess);

// Numbered as DigitClue is in the API.
enum class DigitClue : std::uint8_t { kNone, kExact, kMisplaced, kAbsent };

// One for each place of a guess. Places beyond the lock's last hold kNone.
using DigitClues = std::array<DigitClue, kMostDigits>;

// Each digit of the secret counts once: first for an exact digit, and then for the leftmost that is
// left. Both must be valid combinations of one shape.
DigitClues ScoreDigits(std::span<const int> secret, std::span<const int> guess);

// A number that is equal for equal clues.
int ClueNumber(const DigitClues& clues);

// A guess, and what the lock said of it.
struct Clue {
  Digits guess;
  Pegs pegs;
  std::optional<DigitClues> digits;  // If the lock gives a clue on each digit.

  auto operator<=>(const Clue&) const = default;
};

// The clue in a LockGuess or a LockResult of the API, which must have one.
template <typename Message>
Clue ClueIn(const Message& message, Digits guess) {
  Clue clue{std::move(guess), {message.exact(), message.misplaced()}};
  if (!message.clues().empty()) clue.digits.emplace();
  for (int place = 0; place < std::min(message.clues_size(), kMostDigits); ++place)
    (*clue.digits)[place] = static_cast<DigitClue>(message.clues(place));
  return clue;
}

template <typename Guess>
Clue ClueIn(const Guess& guess) {
  return ClueIn(guess, Digits(guess.digits().begin(), guess.digits().end()));
}

// "1 exact, 1 misplaced", or for each digit "3 is misplaced, 4 is absent, 5 is exact".
std::string DescribeClue(const Clue& clue);

}  // namespace parlour::lock
