#include "client/console/games/countdown/solve.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <cstdio>
#include <iostream>
#include <string>

#include "client/console/commands/json_line.h"
#include "client/console/games/countdown/ui.h"
#include "client/console/plain/printing.h"
#include "common/games/countdown/puzzle_list.h"
#include "common/games/countdown/ways.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

using countdown::Puzzle;
using countdown::Solution;

Json SolutionAsJson(const Puzzle& puzzle, const Solution& solution, bool all_ways) {
  Json object;
  object["distance"] = solution.distance;
  object["value"] = solution.value;
  object["tiles_used"] = solution.tiles_used;
  object["expression"] = ToString(solution.expression);
  object["steps"] = countdown::Steps(solution.expression);
  object["tiles"] = puzzle.tiles;
  object["target"] = puzzle.target;
  if (!all_ways) return object;
  const std::vector<Solution> ways = countdown::ListWays(puzzle, solution);
  object["way_count"] = ways.size();
  for (const Solution& way : ways) {
    object["ways"].push_back({{"expression", ToString(way.expression)},
                              {"steps", countdown::Steps(way.expression)},
                              {"tiles_used", way.tiles_used},
                              {"cost", way.cost}});
  }
  return object;
}

void PrintWays(const Puzzle& puzzle, const Solution& best) {
  const std::vector<Solution> ways = countdown::ListWays(puzzle, best);
  PrintLine(ways.size() == 1 ? "That is the only way."
                             : fmt::format("There are {} ways, easiest first:", ways.size()));
  if (ways.size() == 1) return;
  for (const Solution& way : ways) PrintLine("  " + ToString(way.expression));
}

std::string SolutionInWords(const Solution& solution) {
  return fmt::format("{} = {} ({}, {})", ToString(solution.expression), solution.value,
                     DescribeDistance(solution.distance), Counted(solution.tiles_used, "tile"));
}

Result<> SolveLine(const countdown::ListedPuzzle& listed, SolveOutput output) {
  PARLOUR_TRY(listed.puzzle);
  const Puzzle& puzzle = *listed.puzzle;
  const auto solution = countdown::Solve(puzzle);
  PARLOUR_TRY(solution);
  if (output.json) {
    Json object = SolutionAsJson(puzzle, *solution, output.all_ways);
    object["line"] = listed.line.number;
    PrintJson(object);
  } else {
    PrintText(fmt::format("{} from {}: {}\n", puzzle.target, fmt::join(puzzle.tiles, " "),
                          SolutionInWords(*solution)));
    if (output.all_ways) PrintWays(puzzle, *solution);
  }
  return Ok{};
}

}  // namespace

Exit RunSolve(const Puzzle& puzzle, SolveOutput output) {
  const auto solution = countdown::Solve(puzzle);
  if (!solution) return PrintError(solution.error().message, Exit::kWrongUsage);
  if (output.json) {
    PrintJson(SolutionAsJson(puzzle, *solution, output.all_ways));
  } else {
    PrintLine(SolutionInWords(*solution));
    for (const std::string& step : countdown::Steps(solution->expression)) PrintLine("  " + step);
    if (output.all_ways) PrintWays(puzzle, *solution);
  }
  return Exit::kDone;
}

Exit RunSolveBatch(SolveOutput output) {
  Exit status = Exit::kDone;
  countdown::PuzzleList list(std::cin);
  for (auto listed = list.Next(); listed && std::ferror(stdout) == 0; listed = list.Next()) {
    const auto solved = SolveLine(*listed, output);
    if (solved) continue;
    if (output.json)
      PrintJson({{"line", listed->line.number},
                 {"error", solved.error().message},
                 {"reason", solved.error().reason.name}});
    status = PrintError(OnLine(listed->line, solved.error()).message);
  }
  return status;
}

}  // namespace parlour::client
