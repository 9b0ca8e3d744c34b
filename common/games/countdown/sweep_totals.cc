// Computes the totals of a sweep.
#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <utility>

#include "common/games/countdown/sweep.h"

namespace parlour::countdown {
namespace {

using Reached = decltype(SweptSelection::reached);

// Counts misses instead of hits because it is faster: only one target in ten is missed.
void SubtractMisses(const Reached& reached, std::span<TargetCount> counts) {
  const Reached first_word(~std::uint64_t{0});
  Reached missed = ~reached >> counts.front().target;
  for (std::size_t start = 0; missed.any(); start += 64, missed >>= 64) {
    for (std::uint64_t word = (missed & first_word).to_ullong(); word != 0; word &= word - 1) {
      --counts[start + std::countr_zero(word)].selections;
    }
  }
}

}  // namespace

SweepTotals Summarise(std::span<const SweptSelection> sweep, int first_target) {
  SweepTotals totals;
  for (int target = first_target; target <= kLastSweptTarget; ++target) {
    totals.targets.push_back({target, static_cast<int>(sweep.size())});
  }
  const int targets = static_cast<int>(totals.targets.size());
  for (const SweptSelection& selection : sweep) {
    const int solvable = static_cast<int>((selection.reached >> first_target).count());
    const auto large = std::ranges::count_if(selection.tiles, [](int tile) { return tile > 10; });
    for (SweepCounts* counts : {&totals.all, &totals.by_large[large]}) {
      ++counts->selections;
      counts->puzzles += targets;
      counts->solvable += solvable;
    }
    if (solvable == targets) ++totals.reach_every_target;
    if (solvable == 0) totals.reach_no_target.push_back(selection.tiles);
    SubtractMisses(selection.reached, totals.targets);
  }
  std::ranges::sort(totals.targets, {}, [](const TargetCount& count) {
    return std::pair(count.selections, count.target);
  });
  return totals;
}

}  // namespace parlour::countdown
