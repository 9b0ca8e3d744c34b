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
#include "common/games/countdown/solver.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

using countdown::Puzzle;
using countdown::Solution;

Json SolutionAsJson(const Puzzle& puzzle, const Solution& solution) {
  Json object;
  object["distance"] = solution.distance;
  object["value"] = solution.value;
  object["tiles_used"] = solution.tiles_used;
  object["expression"] = ToString(solution.expression);
  object["steps"] = countdown::Steps(solution.expression);
  object["tiles"] = puzzle.tiles;
  object["target"] = puzzle.target;
  return object;
}

std::string SolutionInWords(const Solution& solution) {
  return fmt::format("{} = {} ({}, {})", ToString(solution.expression), solution.value,
                     DescribeDistance(solution.distance), Counted(solution.tiles_used, "tile"));
}

Result<> SolveLine(const countdown::ListedPuzzle& listed, bool json) {
  PARLOUR_TRY(listed.puzzle);
  const Puzzle& puzzle = *listed.puzzle;
  const auto solution = countdown::Solve(puzzle);
  PARLOUR_TRY(solution);
  if (json) {
    Json object = SolutionAsJson(puzzle, *solution);
    object["line"] = listed.line.number;
    PrintJson(object);
  } else {
    PrintText(fmt::format("{} from {}: {}\n", puzzle.target, fmt::join(puzzle.tiles, " "),
                          SolutionInWords(*solution)));
  }
  return Ok{};
}

}  // namespace

Exit RunSolve(const Puzzle& puzzle, bool json) {
  const auto solution = countdown::Solve(puzzle);
  if (!solution) return PrintError(solution.error().message, Exit::kWrongUsage);
  if (json) {
    PrintJson(SolutionAsJson(puzzle, *solution));
  } else {
    PrintLine(SolutionInWords(*solution));
    for (const std::string& step : countdown::Steps(solution->expression)) PrintLine("  " + step);
  }
  return Exit::kDone;
}

Exit RunSolveBatch(bool json) {
  Exit status = Exit::kDone;
  countdown::PuzzleList list(std::cin);
  for (auto listed = list.Next(); listed && std::ferror(stdout) == 0; listed = list.Next()) {
    const auto solved = SolveLine(*listed, json);
    if (solved) continue;
    if (json)
      PrintJson({{"line", listed->line.number},
                 {"error", solved.error().message},
                 {"reason", solved.error().reason.name}});
    status = PrintError(countdown::OnLine(listed->line, solved.error()).message);
  }
  return status;
}

}  // namespace parlour::client
