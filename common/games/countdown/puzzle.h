// A Countdown numbers puzzle, and the two sets of rules that it can be played under.
#pragma once

#include <cstdint>
#include <vector>

namespace parlour::countdown {

enum class Rules : std::uint8_t {
  kCards,  // Steps may be zero or negative.
  kTv,     // Every step must be positive.
};

struct Puzzle {
  std::vector<int> tiles;
  int target = 0;
};

}  // namespace parlour::countdown
