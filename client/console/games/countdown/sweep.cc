#include "client/console/games/countdown/sweep.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "client/console/commands/json_line.h"
#include "client/console/plain/printing.h"
#include "common/games/countdown/sweep.h"

namespace parlour::client {
namespace {

using countdown::SweepCounts;
using countdown::SweepTotals;

// Published counts start from 100, but the television show never uses that target.
constexpr int kFirstTvTarget = 101;
constexpr std::size_t kHardestShown = 10;

Json CountsAsJson(const SweepCounts& counts) {
  return {{"selections", counts.selections},
          {"solvable", counts.solvable},
          {"puzzles", counts.puzzles}};
}

Json TotalsAsJson(const SweepTotals& totals, int first_target) {
  Json object = CountsAsJson(totals.all);
  object["first_target"] = first_target;
  object["last_target"] = countdown::kLastSweptTarget;
  for (std::size_t large = 0; large < totals.by_large.size(); ++large) {
    Json row{{"large", large}};
    row.update(CountsAsJson(totals.by_large[large]));
    object["by_large"].push_back(row);
  }
  object["reach_every_target"] = totals.reach_every_target;
  object["reach_no_target"] = totals.reach_no_target;
  for (const auto& [target, selections] : std::span(totals.targets).first(kHardestShown)) {
    object["hardest"].push_back({{"target", target}, {"selections", selections}});
  }
  return object;
}

std::string Share(int part, int whole) { return fmt::format("{:.2f}%", 100.0 * part / whole); }

Lines CountsRow(const std::string& label, const SweepCounts& counts) {
  return {label, fmt::format("{:10}", counts.selections), fmt::format("{:8}", counts.puzzles),
          fmt::format("{:8}", counts.solvable), Share(counts.solvable, counts.puzzles)};
}

void PrintTotals(const SweepTotals& tv, const SweepCounts& from_100) {
  PrintLine(fmt::format("Every tv selection against every target from {} to {}:", kFirstTvTarget,
                        countdown::kLastSweptTarget));
  std::vector<Lines> rows = {{"Large", "Selections", " Puzzles", "Solvable", " Share"}};
  for (std::size_t large = 0; large < tv.by_large.size(); ++large) {
    rows.push_back(CountsRow(std::to_string(large), tv.by_large[large]));
  }
  rows.push_back(CountsRow("All", tv.all));
  PrintLines(Tabulated(rows));
  PrintLine(fmt::format("With the target {} as well, {} of {} are solvable.",
                        countdown::kFirstSweptTarget, from_100.solvable, from_100.puzzles));
  PrintLine(fmt::format("{} selections reach every target.", tv.reach_every_target));
  for (const auto& tiles : tv.reach_no_target) {
    PrintLine(fmt::format("{} reaches none.", fmt::join(tiles, " ")));
  }

  PrintLines({"", "The hardest targets:"});
  rows = {{"Target", "Selections", " Share"}};
  for (const auto& [target, selections] : std::span(tv.targets).first(kHardestShown)) {
    rows.push_back({std::to_string(target), fmt::format("{:10}", selections),
                    Share(selections, tv.all.selections)});
  }
  PrintLines(Tabulated(rows));
}

}  // namespace

Exit RunSweep(bool json) {
  const auto sweep = countdown::Sweep();
  const SweepTotals all = countdown::Summarise(sweep);
  const SweepTotals tv = countdown::Summarise(sweep, kFirstTvTarget);
  if (json) {
    Json object = TotalsAsJson(all, countdown::kFirstSweptTarget);
    object["tv"] = TotalsAsJson(tv, kFirstTvTarget);
    PrintJson(object);
  } else {
    PrintTotals(tv, all.all);
  }
  return Exit::kDone;
}

}  // namespace parlour::client
