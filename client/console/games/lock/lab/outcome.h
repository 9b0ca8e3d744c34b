// The statistics of one strategy's trial.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/games/lock/combination.h"
#include "common/games/lock/strategy.h"
#include "common/games/lock/trial.h"
#include "common/result/result.h"

namespace parlour::lab {

struct Outcome {
  lock::Shape shape;
  lock::Strategy strategy{};
  std::vector<std::int64_t> attempts;  // For each lock, in the order of the trial.
  std::int64_t total = 0;
  std::int64_t worst = 0;
  double mean = 0;
  double median = 0;
  bool each_digit = false;
};

// Refuses a trial that is too large to run, or whose total might not fit an Outcome.
Result<> CheckCountable(const lock::Trial& trial);

// There must be at least one lock.
Outcome Summarise(const lock::Trial& trial, std::vector<std::int64_t> attempts);

// No strategy with pegs has a lower mean over all locks: one code can open at the first attempt,
// one for each other clue at the second, one for each pair of clues at the third, and so on.
double LeastMeanWithPegs(const lock::Shape& shape, bool each_digit);

// A row for each lock, under the heading "strategy,lock,attempts".
std::string CountsAsCsv(const std::vector<Outcome>& outcomes);

}  // namespace parlour::lab
