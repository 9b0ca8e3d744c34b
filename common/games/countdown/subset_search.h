// Finds the values that each subset of a puzzle's tiles can make, using every tile of the subset.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <limits>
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

  // A subset, and a value that all its tiles are to make.
  struct Part {
    Subset subset;
    Value value;
  };

  // A way to finish a part. It is a solution only if both sides can be made.
  struct LastStep {
    Part left;
    Operator op;
    Part right;
  };

  static constexpr int kNoCost = std::numeric_limits<int>::max();

  SubsetSearch(std::span<const int> tiles, Operators operators);

  std::span<const Subset> SubsetsOf(int size) const;

  // Call with rising sizes, before subsets of that size are searched. A repeat does nothing.
  void Prepare(int size);

  // Whether an earlier subset has the same tiles, as happens when two tiles are equal.
  bool Repeats(Subset subset) const;

  bool CanMake(Part part) const;

  // The cost of the easiest working for the part, or kNoCost if none costs less than `limit`.
  int LeastCost(Part part, int limit = kNoCost) const;

  // That working. The part must have one.
  Expression Easiest(Part part) const;

  // Every last step that may make the part, and nearly no other.
  std::vector<LastStep> LastSteps(Part part) const;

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

  // Stops, and returns true, once `visit` returns true.
  template <typename Visit>
  bool AnyLastStep(Part part, const Visit& visit) const;

  bool Allowed(Operator op) const { return allowed_[static_cast<std::size_t>(op)]; }
  bool MayMake(Part part) const;
  int CostThrough(const LastStep& step, Value result, int limit) const;

  Subset all_;
  std::array<bool, 4> allowed_{};  // By operator.
  int prepared_ = 1;
  std::array<std::vector<Value>, kSubsets> values_;
  std::array<std::bitset<kFilterBits>, kSubsets> filters_;  // By value modulo the filter's size.
  std::array<Value, kSubsets> ceilings_{};                  // No value of the subset is larger.
};

// Joins two sides as people write them: a sum or a product goes on from the side that has steps.
Expression Join(const SubsetSearch::LastStep& step, Expression left, Expression right);

}  // namespace parlour::countdown
