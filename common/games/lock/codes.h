// The codes of a lock in rising order, in a form small enough to hold millions.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "common/games/lock/combination.h"

namespace parlour::lock {

// Places beyond the lock's last hold 0.
using Code = std::array<std::uint8_t, kMostDigits>;

Code CodeOf(std::span<const int> digits);

Digits LowestCombination(const Shape& shape);

// Steps to the next higher combination. False after the highest.
bool NextCombination(const Shape& shape, Digits& digits);

// How many combinations are lower. The lock must have fewer than 2^63.
std::int64_t RankOf(const Shape& shape, std::span<const int> digits);

}  // namespace parlour::lock
