#include "common/games/countdown/goal.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "common/games/countdown/expression.h"

namespace parlour::countdown {
namespace {

bool IsGoal(std::int64_t value, std::span<const int> cards) {
  return value >= kLowestGoal && value <= kHighestGoal && std::ranges::count(cards, value) == 0;
}

// Combines random pairs of numbers until one is left. It backtracks instead of starting again, so
// that the search ends even for a hand that has few goals.
std::optional<int> CombineAtRandom(std::vector<std::int64_t> numbers, std::span<const int> cards,
                                   Random& random) {
  if (numbers.size() == 1 && IsGoal(numbers[0], cards)) return static_cast<int>(numbers[0]);
  random.Shuffle(numbers);
  std::array operators{Operator::kAdd, Operator::kSubtract, Operator::kMultiply, Operator::kDivide};
  random.Shuffle(operators);
  for (std::size_t second = 1; second < numbers.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const auto [smaller, larger] = std::minmax(numbers[first], numbers[second]);
      for (const Operator op : operators) {
        // Steps of zero or less reach nothing that positive steps cannot.
        const auto joined = Calculate(larger, op, smaller, Rules::kTv);
        if (!joined) continue;
        std::vector<std::int64_t> rest = numbers;
        rest[first] = *joined;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(second));
        if (const auto goal = CombineAtRandom(std::move(rest), cards, random)) return goal;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

int RandomGoal(std::span<const int> cards, Random& random) {
  const auto goal = CombineAtRandom({cards.begin(), cards.end()}, cards, random);
  if (!goal) throw std::invalid_argument("These cards make no goal.");
  return *goal;
}

Puzzle DealCards(const Deck& deck, Random& random) {
  std::vector<int> cards = deck.Draw(random);
  const int goal = RandomGoal(cards, random);
  return {.tiles = std::move(cards), .target = goal};
}

}  // namespace parlour::countdown
