// The ways of cracking a lock, and their names.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "common/games/lock/combination.h"

namespace parlour::lock {

// The last four may guess any code. Ties go to a code that is still possible, then to the lowest.
enum class Strategy : std::uint8_t {
  kSequential,    // Every code, from the lowest up.
  kShuffled,      // Every code, in a random order.
  kRandom,        // Random codes, which may repeat.
  kConsistent,    // The lowest code that is still possible.
  kKnuth,         // The guess that leaves the fewest codes in the worst case.
  kMostParts,     // The guess with the most different clues.
  kExpectedSize,  // The guess that leaves the fewest codes on average.
  kEntropy,       // The guess whose clue holds the most information.
};

std::span<const Strategy> AllStrategies();

std::string_view NameOf(Strategy strategy);

std::optional<Strategy> StrategyNamed(std::string_view name);

// False for a blind strategy, which learns only whether the lock opened.
bool UsesPegs(Strategy strategy);

// The number of combinations. It is a double because the largest lock has 10^24.
double CountCodes(const Shape& shape);

}  // namespace parlour::lock
