// How hard a step of arithmetic is to do in the head. docs/api-reference.md states the same cost.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/games/countdown/puzzle.h"

namespace parlour::countdown {

inline constexpr int kLargestInTables = 12;

// 0 up to 10, 1 up to 100, 2 up to 1,000, and 3 more for each further digit. A multiple of 10 or 25
// has 1 less.
constexpr int WeightOf(std::int64_t number) {
  if (number <= 10) return 0;
  int weight = number <= 100 ? 1 : 2;
  for (std::int64_t rest = number - 1; rest >= 1'000; rest /= 10) weight += 3;
  return number % 10 == 0 || number % 25 == 0 ? weight - 1 : weight;
}

// A subtraction costs the same as the addition that it undoes, and a division 2 more than its
// multiplication. All three numbers must be positive.
constexpr int StepCost(std::int64_t left, Operator op, std::int64_t right, std::int64_t result) {
  const bool undoes = op == Operator::kSubtract || op == Operator::kDivide;
  const std::int64_t whole = undoes ? left : result;
  const std::int64_t small = std::min(undoes ? result : left, right);
  const std::int64_t large = std::max(undoes ? result : left, right);
  if (op <= Operator::kSubtract) return 1 + WeightOf(small) + WeightOf(whole);
  const int beyond_tables =
      large <= kLargestInTables ? 0 : (2 * WeightOf(small)) + WeightOf(large) + WeightOf(whole);
  return (undoes ? 4 : 2) + beyond_tables;
}

}  // namespace parlour::countdown
