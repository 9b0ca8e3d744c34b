// Scoring that more than one game uses.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "parlour/v1/room.pb.h"

namespace parlour {

// Adds points to a result, which keeps the highest first.
void Award(const v1::Player& player, int points, v1::RoundResult& result);

struct Finder {
  v1::Player player;
  int tries = 0;
  int hints = 0;
  std::optional<std::int64_t> time_ms;  // If the bonus is for speed.
};

// What each hint takes off the points for finding a secret, which stay at least 1.
inline constexpr int kPointsForAHint = 2;

// Finding the secret scores 20, minus one for each miss but at least 1. The fewest tries, or the
// least time, adds 5. Points depend on the tries, not only on the rank, so that different rounds
// can be compared.
void AwardByTries(std::span<const Finder> finders, v1::RoundResult& result);

}  // namespace parlour
