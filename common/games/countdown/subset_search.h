// Finds the values that each subset of a puzzle's tiles can make, using every tile of the subset.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/games/countdown/expression.h"

namespace parlour::countdown {

// Works forwards for small subsets and backwards from the target for large ones. Any expression
// splits into two sides, of which the smaller has at most three tiles. So it is enough to list the
// values of those, and to ask, for each value and operator, what the other side would have to make.
// Each subset of up to four tiles has a bitset of its values modulo 4,096, which rules out nearly
// all impossible values with one lookup.
class SubsetSearch {
 public:
  using Subset = unsigned;  // A bit for each tile.
  using Value = std::int64_t;

  explicit SubsetSearch(std::span<const int> tiles);

  std::span<const Subset> SubsetsOf(int size) const;

  // Call with rising sizes, before Find is used on subsets of that size.
  void Prepare(int size);

  std::optional<Expression> Find(Subset subset, Value value) const;

  // How close any value that can be made comes to the target. It lists every value, which takes as
  // long as about twenty failed searches. Every size must have been prepared.
  Value LeastDistance(Value target);

 private:
  static constexpr int kListed = 3;
  static constexpr int kFiltered = 4;
  static constexpr std::size_t kFilterBits = 4096;
  static constexpr std::size_t kSubsets = 64;

  template <typename Visit>
  void ForEachValue(Subset subset, const Visit& visit) const;

  bool MayMake(Subset subset, Value value) const;
  std::optional<Expression> FindWith(Subset side, Value known, Subset rest, Value value) const;

  Subset all_;
  std::array<std::vector<Value>, kSubsets> values_;
  std::array<std::bitset<kFilterBits>, kSubsets> filters_;  // By value modulo the filter's size.
  std::array<Value, kSubsets> ceilings_{};                  // No value of the subset is larger.
};

}  // namespace parlour::countdown
