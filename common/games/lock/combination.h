// The shape of a lock, the combinations that fit it, and how people write them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/crypto/random.h"
#include "common/result/result.h"

namespace parlour::lock {

inline constexpr int kMostDigits = 12;
inline constexpr int kMostSymbols = 100;
inline constexpr int kMostAttempts = 1'000'000;  // The largest limit on failed attempts.

using Digits = std::vector<int>;

struct Shape {
  int digits = 4;
  int symbols = 10;  // Each digit is 0..symbols-1.
  bool distinct = false;
};

// Refuses a shape that is outside the limits or that no combination fits.
Result<> CheckShape(const Shape& shape);

Result<> CheckDigit(const Shape& shape, int digit);

// Refusals never quote the digits, because the combination may be a secret.
Result<> CheckCombination(const Shape& shape, std::span<const int> digits);

Digits RandomCombination(const Shape& shape, Random& random);

// Reads "0042", "0 0 4 2", "12-39-7" or "12, 39, 7". The result may not fit the shape.
Result<Digits> ReadDigits(const Shape& shape, std::string_view typed);

// "0042", or "12-39-7" if any digit is above 9.
std::string FormatDigits(std::span<const int> digits);

}  // namespace parlour::lock
