#include "common/games/countdown/subset_search.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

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

SubsetSearch::SubsetSearch(std::span<const int> tiles) : all_((1U << tiles.size()) - 1) {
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
  for (const Subset side : Tables().smaller_sides[subset]) {
    for (const Value one : values_[side]) {
      for (const Value other : values_[subset ^ side]) {
        const Value small = std::min(one, other);
        const Value large = std::max(one, other);
        visit(large + small);
        if (large != small) visit(large - small);
        if (small == 1) continue;
        visit(large * small);
        if (large % small == 0) visit(large / small);
      }
    }
  }
}

void SubsetSearch::Prepare(int size) {
  if (size == 1 || size > kFiltered) return;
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

inline bool SubsetSearch::MayMake(Subset subset, Value value) const {
  return filters_[subset][value % kFilterBits] && value > 0 && value <= ceilings_[subset];
}

std::optional<Expression> SubsetSearch::Find(Subset subset, Value value) const {
  if (!MayMake(subset, value)) return std::nullopt;
  if (std::has_single_bit(subset)) return Expression(value);
  for (const Subset side : Tables().smaller_sides[subset]) {
    for (const Value known : values_[side]) {
      if (auto found = FindWith(side, known, subset ^ side, value)) return found;
    }
  }
  return std::nullopt;
}

// One side makes `known`. Tries each last step that could turn it into `value`.
inline std::optional<Expression> SubsetSearch::FindWith(Subset side, Value known, Subset rest,
                                                        Value value) const {
  std::optional<Expression> found;
  const auto rest_makes = [&](Value needed) {
    return MayMake(rest, needed) && (found = Find(rest, needed));
  };
  const auto rest_first = [&](Operator op) { return Expression(*found, op, *Find(side, known)); };
  const auto side_first = [&](Operator op) { return Expression(*Find(side, known), op, *found); };

  if (rest_makes(value - known)) return rest_first(Operator::kAdd);
  if (rest_makes(value + known)) return rest_first(Operator::kSubtract);
  if (rest_makes(known - value)) return side_first(Operator::kSubtract);
  if (known == 1) return std::nullopt;
  if (value % known == 0 && rest_makes(value / known)) return rest_first(Operator::kMultiply);
  if (Value product = 0; !__builtin_mul_overflow(value, known, &product) && rest_makes(product)) {
    return rest_first(Operator::kDivide);
  }
  if (known >= value && known % value == 0 && rest_makes(known / value))
    return side_first(Operator::kDivide);
  return std::nullopt;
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
