#include "common/games/countdown/subset_search.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "common/games/countdown/cost.h"

namespace parlour::countdown {
namespace {

using Subset = SubsetSearch::Subset;
using Value = SubsetSearch::Value;

struct SubsetTables {
  std::array<std::vector<Subset>, 7> by_size;  // Each in rising order.

  // The smaller side of each way to split a subset in two. Single tiles come first, so that the
  // search prefers working that adds one tile at a time.
  std::array<std::vector<Subset>, 64> smaller_sides;
  std::array<int, 64> sizes{};

  SubsetTables() {
    for (Subset subset = 1; subset < sizes.size(); ++subset) {
      sizes[subset] = std::popcount(subset);
      by_size[sizes[subset]].push_back(subset);
    }
    for (Subset subset = 1; subset < sizes.size(); ++subset) {
      for (int size = 1; 2 * size <= sizes[subset]; ++size) {
        for (const Subset side : by_size[size]) {
          const bool mirrored = 2 * size == sizes[subset] && side > (subset ^ side);
          if ((side & ~subset) == 0 && !mirrored) smaller_sides[subset].push_back(side);
        }
      }
    }
  }
};

const SubsetTables& Tables() {
  static const SubsetTables kTables;
  return kTables;
}

}  // namespace

SubsetSearch::SubsetSearch(std::span<const int> tiles, Operators operators)
    : all_((1U << tiles.size()) - 1) {
  for (std::size_t op = 0; op < allowed_.size(); ++op)
    allowed_[op] = Allows(operators, static_cast<Operator>(op));
  ceilings_[0] = 1;
  for (Subset subset = 1; subset <= all_; ++subset) {
    const int tile = tiles[std::countr_zero(subset)];
    // With no factor below 2, a product is never less than a sum.
    ceilings_[subset] = ceilings_[subset & (subset - 1)] * std::max(tile, 2);
    if (Tables().sizes[subset] > kFiltered) filters_[subset].set();
    if (std::has_single_bit(subset)) {
      values_[subset] = {tile};
      filters_[subset][tile % kFilterBits] = true;
    }
  }
}

std::span<const Subset> SubsetSearch::SubsetsOf(int size) const {
  const auto& subsets = Tables().by_size[size];
  return {subsets.begin(), std::ranges::upper_bound(subsets, all_)};
}

// values_ must be filled for both sides of every split. A value may be visited more than once.
// Multiplying or dividing by 1 is skipped, because fewer tiles make the same value.
template <typename Visit>
void SubsetSearch::ForEachValue(Subset subset, const Visit& visit) const {
  const auto combine = [&](Value small, Value large) {
    if (Allowed(Operator::kAdd)) visit(large + small);
    if (Allowed(Operator::kSubtract) && large != small) visit(large - small);
    if (small == 1) return;
    if (Allowed(Operator::kMultiply)) visit(large * small);
    if (Allowed(Operator::kDivide) && large % small == 0) visit(large / small);
  };
  for (const Subset side : Tables().smaller_sides[subset]) {
    for (const Value one : values_[side]) {
      for (const Value other : values_[subset ^ side])
        combine(std::min(one, other), std::max(one, other));
    }
  }
}

void SubsetSearch::Prepare(int size) {
  if (size <= prepared_ || size > kFiltered) return;
  prepared_ = size;
  for (const Subset subset : SubsetsOf(size)) {
    auto& filter = filters_[subset];
    if (size > kListed) {
      ForEachValue(subset, [&](Value value) { filter[value % kFilterBits] = true; });
      continue;
    }
    auto& values = values_[subset];
    values.reserve(size == 2 ? 4 : 48);
    ForEachValue(subset, [&](Value value) {
      if (filter[value % kFilterBits] && std::ranges::find(values, value) != values.end()) return;
      filter[value % kFilterBits] = true;
      values.push_back(value);
    });
  }
}

bool SubsetSearch::Repeats(Subset subset) const {
  for (Subset tile = 1; tile <= all_; tile <<= 1U) {
    for (Subset earlier = 1; (subset & tile) != 0 && earlier < tile; earlier <<= 1U) {
      if ((subset & earlier) == 0 && values_[earlier] == values_[tile]) return true;
    }
  }
  return false;
}

inline bool SubsetSearch::MayMake(Part part) const {
  return filters_[part.subset][part.value % kFilterBits] && part.value > 0 &&
         part.value <= ceilings_[part.subset];
}

// The smaller side makes `known`. Tries each last step that could turn it into the part's value.
template <typename Visit>
bool SubsetSearch::AnyLastStep(Part part, const Visit& visit) const {
  using enum Operator;
  const Value value = part.value;
  for (const Subset side : Tables().smaller_sides[part.subset]) {
    for (const Value known : values_[side]) {
      const auto needs = [&](Value needed, Operator op, bool known_first) {
        const Part rest{part.subset ^ side, needed};
        return MayMake(rest) && Allowed(op) &&
               visit(known_first ? LastStep{{side, known}, op, rest}
                                 : LastStep{rest, op, {side, known}});
      };
      if (needs(value - known, kAdd, false) || needs(value + known, kSubtract, false) ||
          needs(known - value, kSubtract, true))
        return true;
      if (known == 1) continue;
      Value product = 0;
      if ((value % known == 0 && needs(value / known, kMultiply, false)) ||
          (!__builtin_mul_overflow(value, known, &product) && needs(product, kDivide, false)) ||
          (known > value && known % value == 0 && needs(known / value, kDivide, true)))
        return true;
    }
  }
  return false;
}

bool SubsetSearch::CanMake(Part part) const {
  if (!MayMake(part)) return false;
  if (Tables().sizes[part.subset] <= kListed)
    return std::ranges::find(values_[part.subset], part.value) != values_[part.subset].end();
  return AnyLastStep(
      part, [this](const LastStep& step) { return CanMake(step.left) && CanMake(step.right); });
}

// Every step costs at least 1, which rules out most workings before their sides are searched.
int SubsetSearch::CostThrough(const LastStep& step, Value result, int limit) const {
  const int right_steps = Tables().sizes[step.right.subset] - 1;
  int cost = StepCost(step.left.value, step.op, step.right.value, result);
  const int left = LeastCost(step.left, limit - cost - right_steps);
  if (left == kNoCost) return kNoCost;
  cost += left;
  const int right = LeastCost(step.right, limit - cost);
  return right == kNoCost ? kNoCost : cost + right;
}

int SubsetSearch::LeastCost(Part part, int limit) const {
  if (limit < Tables().sizes[part.subset] || !MayMake(part)) return kNoCost;
  if (std::has_single_bit(part.subset))
    return part.value == values_[part.subset].front() ? 0 : kNoCost;
  int least = kNoCost;
  AnyLastStep(part, [&](const LastStep& step) {
    least = std::min(least, CostThrough(step, part.value, std::min(least, limit)));
    return false;
  });
  return least;
}

Expression SubsetSearch::Easiest(Part part) const {
  if (std::has_single_bit(part.subset)) return Expression(part.value);
  LastStep best{};
  int least = kNoCost;
  AnyLastStep(part, [&](const LastStep& step) {
    if (const int cost = CostThrough(step, part.value, least); cost < least)
      std::tie(least, best) = std::pair(cost, step);
    return false;
  });
  return Join(best, Easiest(best.left), Easiest(best.right));
}

std::vector<SubsetSearch::LastStep> SubsetSearch::LastSteps(Part part) const {
  std::vector<LastStep> steps;
  if (!MayMake(part)) return steps;
  AnyLastStep(part, [&](const LastStep& step) {
    steps.push_back(step);
    return false;
  });
  return steps;
}

Expression Join(const SubsetSearch::LastStep& step, Expression left, Expression right) {
  const auto rank = [](const Expression& side, Value value) {
    return std::tuple(!side.is_number(), !side.is_number() && side.op() == Operator::kDivide,
                      value);
  };
  const bool commutes = step.op == Operator::kAdd || step.op == Operator::kMultiply;
  if (commutes && rank(left, step.left.value) < rank(right, step.right.value))
    std::swap(left, right);
  return {std::move(left), step.op, std::move(right)};
}

Value SubsetSearch::LeastDistance(Value target) {
  Value least = target + ceilings_[all_];
  const auto measure = [&](Value value) { least = std::min(least, std::abs(value - target)); };
  for (int size = 1; size <= Tables().sizes[all_]; ++size) {
    for (const Subset subset : SubsetsOf(size)) {
      if (size > kListed && subset == all_) {
        ForEachValue(subset, measure);
      } else if (size > kListed) {
        // Nearly all duplicates are small values, so only those are filtered out.
        std::bitset<kFilterBits> listed;
        values_[subset].reserve(kFilterBits);
        ForEachValue(subset, [&](Value value) {
          if (value < Value{kFilterBits}) {
            if (listed[value]) return;
            listed[value] = true;
          }
          values_[subset].push_back(value);
        });
      }
      std::ranges::for_each(values_[subset], measure);
    }
  }
  return least;
}

}  // namespace parlour::countdown
