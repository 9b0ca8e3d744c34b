// Every selection of the `tv` deck against every target: which can be reached, and the totals.
#pragma once

#include <array>
#include <bitset>
#include <span>
#include <vector>

namespace parlour::countdown {

inline constexpr int kFirstSweptTarget = 100;
inline constexpr int kLastSweptTarget = 999;

struct SweptSelection {
  std::array<int, 6> tiles{};                 // In rising order.
  std::bitset<kLastSweptTarget + 1> reached;  // By target. Nothing is set below the first.
};

// Computes the result for every distinct selection, on one core. Nothing is cached.
std::vector<SweptSelection> Sweep();

struct SweepCounts {
  int selections = 0;
  int puzzles = 0;
  int solvable = 0;
};

struct TargetCount {
  int target = 0;
  int selections = 0;  // Those that reach it.
};

struct SweepTotals {
  SweepCounts all;
  std::array<SweepCounts, 5> by_large;  // By the number of large tiles.
  int reach_every_target = 0;
  std::vector<std::array<int, 6>> reach_no_target;
  std::vector<TargetCount> targets;  // Hardest first; ties go to the lower target.
};

// The totals for targets from `first_target` (kFirstSweptTarget or more) to kLastSweptTarget.
SweepTotals Summarise(std::span<const SweptSelection> sweep, int first_target = kFirstSweptTarget);

}  // namespace parlour::countdown
