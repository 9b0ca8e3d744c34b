#include "tests/support/reference/plain_search.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <vector>

namespace parlour::reference {
namespace {

using Values = std::vector<std::int64_t>;

// Every positive result of one step between two complementary parts of the subset.
Values Combine(const std::vector<Values>& made, unsigned subset) {
  Values values;
  for (unsigned side = (subset - 1) & subset; side > (subset ^ side); side = (side - 1) & subset) {
    for (const std::int64_t one : made[side]) {
      for (const std::int64_t other : made[subset ^ side]) {
        const auto [small, large] = std::minmax(one, other);
        values.push_back(large + small);
        values.push_back(large * small);
        if (large != small) values.push_back(large - small);
        if (large % small == 0) values.push_back(large / small);
      }
    }
  }
  return values;
}

// Visits each subset's size and values, until the visitor returns false.
template <typename Visit>
void Search(std::span<const int> tiles, const Visit& visit) {
  std::vector<Values> made(std::size_t{1} << tiles.size());
  for (int size = 1; size <= std::ssize(tiles); ++size) {
    for (unsigned subset = 1; subset < made.size(); ++subset) {
      if (std::popcount(subset) != size) continue;
      Values& values = made[subset];
      values = size == 1 ? Values{tiles[std::countr_zero(subset)]} : Combine(made, subset);
      if (!visit(size, values)) return;
      if (size == std::ssize(tiles)) return;  // Nothing is built on these, so repeats cost nothing.
      std::ranges::sort(values);
      values.erase(std::ranges::unique(values).begin(), values.end());
    }
  }
}

}  // namespace

Nearest PlainNearest(std::span<const int> tiles, int target) {
  Nearest nearest{.distance = std::numeric_limits<std::int64_t>::max()};
  Search(tiles, [&](int size, const Values& values) {
    for (const std::int64_t value : values) {
      if (std::abs(value - target) < nearest.distance) nearest = {std::abs(value - target), size};
    }
    return nearest.distance > 0;
  });
  return nearest;
}

std::bitset<1000> PlainReach(std::span<const int> tiles) {
  std::bitset<1000> reached;
  Search(tiles, [&](int /*size*/, const Values& values) {
    for (const std::int64_t value : values) {
      if (value < 1000) reached[value] = true;
    }
    return true;
  });
  return reached;
}

}  // namespace parlour::reference
