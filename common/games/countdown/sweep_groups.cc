#include "common/games/countdown/sweep_groups.h"

#include <algorithm>
#include <limits>

namespace parlour::countdown::sweep {
namespace {

void SortWithoutRepeats(std::vector<Value>& values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

}  // namespace

Groups::Groups() {
  Key keys = 1;
  for (const Value value : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100}) {
    tiles_.push_back({.value = value, .key = keys, .copies = value <= 10 ? 2U : 1U});
    keys *= tiles_.back().copies + 1;
  }
  places_.resize(keys);
  by_size_[0].emplace_back();
  for (int size = 1; size < std::ssize(by_size_); ++size) ListGroups(size);
  for (int size = 1; size <= kLargestListed; ++size) {
    made_[size].reserve(OfSize(size).size());
    for (const Group& group : OfSize(size)) made_[size].push_back(Make(group));
  }
}

void Groups::ListGroups(int size) {
  for (const Group& shorter : OfSize(size - 1)) {
    for (std::size_t at = size == 1 ? 0 : shorter.tiles[size - 2]; at < tiles_.size(); ++at) {
      if (!tiles_[at].IsLeftAfter(shorter.key)) continue;
      Group group{shorter.key + tiles_[at].key, size, shorter.tiles};
      group.tiles[size - 1] = static_cast<std::uint8_t>(at);
      places_[group.key] = static_cast<std::uint16_t>(by_size_[size].size());
      by_size_[size].push_back(group);
    }
  }
}

Made Groups::Make(const Group& group) const {
  Made made;
  std::vector<Value> high;  // Values too large for the bitmap, sorted separately.
  const auto add = [&](Value value) {
    if (value <= decltype(made.low)::kLargest) {
      made.low.Add(value);
    } else {
      high.push_back(value);
    }
  };
  const auto add_to = [&](std::vector<Value>& list) {
    return [&](Value value) {
      add(value);
      if (group.size < kLargestListed) list.push_back(value);
    };
  };
  if (group.size == 1) add(tiles_[group.tiles[0]].value);
  for (int size = 1; 2 * size <= group.size; ++size) {
    ForEachSplit(group, size, [&](const Made& side, const Made& rest) {
      ForEachSum(side.values, rest.values, add_to(made.sums));
      const auto add_product = add_to(made.products);
      ForEachProduct(side.values, rest.values, std::numeric_limits<Value>::max(), add_product);
      ForEachQuotient(side.values, rest.values, 1, add_product);
      ForEachQuotient(rest.values, side.values, 1, add_product);
    });
  }
  SortWithoutRepeats(made.sums);
  SortWithoutRepeats(made.products);
  SortWithoutRepeats(high);
  made.low.ForEach([&](Value value) { made.values.push_back(value); });
  made.values.insert(made.values.end(), high.begin(), high.end());
  made.within = made.low.Plus(0);
  if (group.size > 1) {
    ForEachPart(group, group.size - 1,
                [&](Key part) { made.within |= MadeBy(part, group.size - 1).within; });
  }
  return made;
}

}  // namespace parlour::countdown::sweep
