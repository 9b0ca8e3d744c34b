// The plain subset search, which the solver and the sweep are tested and timed against.
#pragma once

#include <bitset>
#include <cstdint>
#include <span>

namespace parlour::reference {

struct Nearest {
  std::int64_t distance = 0;
  int tiles_used = 0;  // The fewest tiles that reach that distance.
};

// Lists the values of every subset, smaller subsets first, and stops at an exact answer.
Nearest PlainNearest(std::span<const int> tiles, int target);

// The values below 1,000 that any subset makes.
std::bitset<1000> PlainReach(std::span<const int> tiles);

}  // namespace parlour::reference
