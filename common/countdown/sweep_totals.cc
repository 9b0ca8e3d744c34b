// Adding up a sweep.
#include <algorithm>

#include "common/countdown/sweep.h"

namespace parlour::countdown {

SweepTotals Summarise(std::span<const SweptSelection> sweep, int first_target) {
  SweepTotals totals;
  for (int target = first_target; target <= kLastSweptTarget; ++target) {
    totals.targets.push_back({.target = target});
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
    for (TargetCount& count : totals.targets) {
      count.selections += selection.reached[count.target] ? 1 : 0;
    }
  }
  std::ranges::stable_sort(totals.targets, {}, &TargetCount::selections);
  return totals;
}

}  // namespace parlour::countdown
