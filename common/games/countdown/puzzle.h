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

enum class Operator : std::uint8_t { kAdd, kSubtract, kMultiply, kDivide };

// The operators that working may use. Numbered as CountdownOperators is in the API.
enum class Operators : std::uint8_t { kAll = 1, kAdd, kAddSubtract, kNoDivision, kMultiplyDivide };

constexpr Operators OperatorsFromApi(int value) {
  return value == 0 ? Operators::kAll : static_cast<Operators>(value);
}

constexpr bool Allows(Operators operators, Operator op) {
  switch (operators) {
    case Operators::kAdd:
      return op == Operator::kAdd;
    case Operators::kAddSubtract:
      return op <= Operator::kSubtract;
    case Operators::kNoDivision:
      return op != Operator::kDivide;
    case Operators::kMultiplyDivide:
      return op >= Operator::kMultiply;
    default:
      return true;
  }
}

struct Puzzle {
  std::vector<int> tiles;
  int target = 0;
  Operators operators = Operators::kAll;
};

}  // namespace parlour::countdown
