#include "client/console/games/lock/lab/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "client/console/games/lock/lab/figures.h"
#include "client/console/games/lock/lab/histogram.h"
#include "client/console/games/lock/lab/progress_bar.h"
#include "client/console/games/lock/lab/table.h"
#include "common/games/lock/trial.h"

namespace parlour::lab {
namespace {

// These keep the trials for the table of growth short.
constexpr double kMostCodesSampled = 10'000;
constexpr std::int64_t kLocksSampled = 200;

bool WithPegs(const Outcome& outcome) { return lock::UsesPegs(outcome.strategy); }

std::string MeanInTheory(const Outcome& outcome) {
  const auto expected = lock::ExpectedAttempts(outcome.shape, outcome.strategy);
  return expected ? Figure(*expected)
                  : fmt::format("at least {}",
                                Figure(LeastMeanWithPegs(outcome.shape, outcome.each_digit)));
}

std::optional<double> MeanAt(const lock::Shape& shape, const Outcome& outcome, std::uint64_t seed) {
  if (!WithPegs(outcome)) return lock::ExpectedAttempts(shape, outcome.strategy);
  if (shape.digits == outcome.shape.digits) return outcome.mean;
  const double codes = lock::CountCodes(shape);
  if (codes > kMostCodesSampled) return std::nullopt;
  lock::Trial trial{
      .shape = shape, .strategy = outcome.strategy, .seed = seed, .each_digit = outcome.each_digit};
  if (codes > kLocksSampled) trial.locks = kLocksSampled;
  auto attempts = lock::RunTrial(trial, [](double) {});
  if (!attempts) return std::nullopt;
  return Summarise(trial, *std::move(attempts)).mean;
}

}  // namespace

std::vector<std::string> ReportLines(const std::vector<Outcome>& outcomes, std::uint64_t seed) {
  const Outcome& first = outcomes.front();
  std::vector<std::string> lines = {
      fmt::format("{} ({} codes){}.", DescribeLocks(std::ssize(first.attempts), first.shape),
                  Figure(lock::CountCodes(first.shape)),
                  first.each_digit ? ", with a clue on each digit" : ""),
      fmt::format("Add --seed {} to repeat this run.", seed), "", "Attempts to open a lock:"};
  std::vector<Row> rows = {{"Strategy", "Mean", "Median", "Worst", "Mean in theory"}};
  for (const Outcome& outcome : outcomes) {
    rows.push_back({std::string(lock::NameOf(outcome.strategy)), Figure(outcome.mean),
                    Figure(outcome.median), Whole(outcome.worst), MeanInTheory(outcome)});
  }
  std::ranges::move(RightAligned(rows), std::back_inserter(lines));
  for (const Outcome& outcome : outcomes) {
    lines.insert(lines.end(), {"", fmt::format("{}:", lock::NameOf(outcome.strategy))});
    std::ranges::move(HistogramLines(outcome), std::back_inserter(lines));
  }
  return lines;
}

std::vector<std::string> GrowthLines(const std::vector<Outcome>& outcomes, std::uint64_t seed) {
  const bool pegs = std::ranges::any_of(outcomes, WithPegs);
  std::vector<Row> rows = {{"Digits", "Codes"}};
  for (const Outcome& outcome : outcomes) rows.front().emplace_back(lock::NameOf(outcome.strategy));
  if (pegs) rows.front().emplace_back("Least with pegs");
  lock::Shape shape = outcomes.front().shape;
  const int digits = shape.digits;
  ProgressBar bar("other lengths");
  for (shape.digits = digits - 2; shape.digits <= digits + 4; ++shape.digits) {
    bar.Show((shape.digits - digits + 2) / 7.0);
    if (!lock::CheckShape(shape)) continue;
    Row& row = rows.emplace_back(Row{Whole(shape.digits), Figure(lock::CountCodes(shape))});
    for (const Outcome& outcome : outcomes) {
      const auto mean = MeanAt(shape, outcome, seed);
      row.push_back(mean ? Figure(*mean) : "-");
    }
    if (pegs) row.push_back(Figure(LeastMeanWithPegs(shape, outcomes.front().each_digit)));
  }
  std::vector<std::string> lines = {
      "", pegs ? "How the mean grows (measured with pegs, while that is quick; else in theory):"
               : "How the mean grows, in theory:"};
  std::ranges::move(RightAligned(rows), std::back_inserter(lines));
  return lines;
}

}  // namespace parlour::lab
