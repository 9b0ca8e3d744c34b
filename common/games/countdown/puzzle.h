// A Countdown numbers puzzle, and the two sets of rules that it can be played under.
#pragma once

#include <cstdint>
#include <vector>

namespace parlour::countdown {

// Numbered as CountdownRules is in the API.
enum class Rules : std::uint8_t {
  kCards = 1,  // Steps may be zero or negative.
  kTv,         // Every step must be positive.
};

// Takes a value of the API's CountdownRules. An unspecified one means kCards.
constexpr Rules RulesFromApi(int value) {
  return value == static_cast<int>(Rules::kTv) ? Rules::kTv : Rules::kCards;
}

struct Puzzle {
  std::vector<int> tiles;
  int target = 0;
};

}  // namespace parlour::countdown
