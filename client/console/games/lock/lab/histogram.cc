#include "client/console/games/lock/lab/histogram.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/console/games/lock/lab/figures.h"
#include "client/console/games/lock/lab/table.h"
#include "common/games/lock/trial.h"

namespace parlour::lab {

std::int64_t RoundStep(std::int64_t span, int steps) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int first_figure : {1, 2, 5}) {
      if (first_figure * power * steps >= span) return first_figure * power;
    }
  }
}

std::vector<std::int64_t> CountInBins(const Outcome& outcome, std::int64_t width) {
  std::vector<std::int64_t> bins((outcome.worst + width - 1) / width);
  for (const std::int64_t attempts : outcome.attempts) ++bins[(attempts - 1) / width];
  return bins;
}

double ShareInTheory(const Outcome& outcome, std::int64_t after, std::int64_t width) {
  return lock::ChanceOfAtMost(outcome.shape, outcome.strategy, after + width).value() -
         lock::ChanceOfAtMost(outcome.shape, outcome.strategy, after).value();
}

std::vector<std::string> HistogramLines(const Outcome& outcome) {
  constexpr int kMostRows = 16;
  constexpr std::int64_t kLongestBar = 32;
  const bool blind = !lock::UsesPegs(outcome.strategy);
  const std::int64_t width = RoundStep(outcome.worst, kMostRows);
  const std::vector<std::int64_t> bins = CountInBins(outcome, width);
  const std::int64_t fullest = std::ranges::max(bins);

  std::vector<Row> rows = {{width == 1 ? "Attempts" : "Attempts up to", "Locks"}};
  if (blind) rows.front().emplace_back("Theory");
  std::int64_t after = 0;
  for (const std::int64_t locks : bins) {
    Row& row = rows.emplace_back(Row{Whole(after + width), Whole(locks)});
    if (blind) {
      const double share = ShareInTheory(outcome, after, width);
      row.push_back(fmt::format("{:.1f}", share * static_cast<double>(outcome.attempts.size())));
    }
    after += width;
  }
  std::vector<std::string> lines = RightAligned(rows);
  auto line = lines.begin();
  for (const std::int64_t locks : bins) {
    ++line;
    // Rounded up, so that a single lock shows.
    if (locks > 0) line->append("  ").append(((locks * kLongestBar) + fullest - 1) / fullest, '#');
  }
  return lines;
}

}  // namespace parlour::lab
