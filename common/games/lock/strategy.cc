#include "common/games/lock/strategy.h"

#include <array>
#include <cstddef>
#include <string>

#include "common/text/text.h"

namespace parlour::lock {

std::span<const Strategy> AllStrategies() {
  using enum Strategy;
  static constexpr std::array kAll = {kSequential, kShuffled,  kRandom,       kConsistent,
                                      kKnuth,      kMostParts, kExpectedSize, kEntropy};
  return kAll;
}

std::string_view NameOf(Strategy strategy) {
  static constexpr std::array kNames = {"sequential", "shuffled",   "random",        "consistent",
                                        "knuth",      "most-parts", "expected-size", "entropy"};
  return kNames.at(static_cast<std::size_t>(strategy));
}

std::optional<Strategy> StrategyNamed(std::string_view name) {
  const std::string folded = Folded(name);
  for (const Strategy strategy : AllStrategies()) {
    if (NameOf(strategy) == folded) return strategy;
  }
  return std::nullopt;
}

bool UsesPegs(Strategy strategy) { return strategy >= Strategy::kConsistent; }

double CountCodes(const Shape& shape) {
  double codes = 1;
  for (int place = 0; place < shape.digits; ++place) {
    codes *= shape.distinct ? shape.symbols - place : shape.symbols;
  }
  return codes;
}

}  // namespace parlour::lock
