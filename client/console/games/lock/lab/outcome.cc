#include "client/console/games/lock/lab/outcome.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <utility>

namespace parlour::lab {

Result<> CheckCountable(const lock::Trial& trial) {
  constexpr double kMostCounted = 9e18;
  PARLOUR_TRY(lock::CheckTrial(trial));
  const double codes = lock::CountCodes(trial.shape);
  const double most = codes * (trial.locks ? static_cast<double>(*trial.locks) : codes);
  if (most <= kMostCounted) return Ok{};
  return Refuse(reason::kBadConfig,
                "This run could make {attempts:.3g} attempts, and the lab can count {most:.3g}. "
                "Use fewer locks.",
                "attempts"_a = most, "most"_a = kMostCounted);
}

Outcome Summarise(const lock::Trial& trial, std::vector<std::int64_t> attempts) {
  std::vector<std::int64_t> sorted = attempts;
  std::ranges::sort(sorted);
  const std::size_t locks = sorted.size();
  const std::int64_t total = std::accumulate(sorted.begin(), sorted.end(), std::int64_t{0});
  const std::int64_t middle_two = sorted[(locks - 1) / 2] + sorted[locks / 2];
  return {.shape = trial.shape,
          .strategy = trial.strategy,
          .attempts = std::move(attempts),
          .total = total,
          .worst = sorted.back(),
          .mean = static_cast<double>(total) / static_cast<double>(locks),
          .median = static_cast<double>(middle_two) / 2,
          .each_digit = trial.each_digit};
}

double LeastMeanWithPegs(const lock::Shape& shape, bool each_digit) {
  // Of the ways to share out the pegs, one opens the lock, and a lone misplaced peg among exact
  // ones cannot happen.
  const int pegs = ((shape.digits + 1) * (shape.digits + 2) / 2) - 2;
  const double clues = each_digit ? std::pow(3, shape.digits) - 1 - shape.digits : pegs;
  const double codes = lock::CountCodes(shape);
  double total = 0;
  double shut = codes;
  double opened_next = 1;
  while (shut > 0) {
    total += shut;
    shut -= opened_next;
    opened_next *= clues;
  }
  return total / codes;
}

std::string CountsAsCsv(const std::vector<Outcome>& outcomes) {
  std::string csv = "strategy,lock,attempts\n";
  for (const Outcome& outcome : outcomes) {
    std::int64_t place = 0;
    for (const std::int64_t attempts : outcome.attempts) {
      csv += fmt::format("{},{},{}\n", lock::NameOf(outcome.strategy), ++place, attempts);
    }
  }
  return csv;
}

}  // namespace parlour::lab
