// The calls that solve and check Countdown puzzles outside any room.
#include <cstdlib>
#include <sstream>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/levels.h"
#include "common/games/countdown/puzzle_list.h"
#include "common/games/countdown/ways.h"
#include "common/options/tables.h"
#include "common/text/text.h"
#include "server/games/countdown/messages.h"
#include "server/service/failure.h"
#include "server/service/puzzles/combinations.h"
#include "server/service/puzzles/puzzle_service.h"

namespace parlour {

// NOLINTBEGIN(readability-convert-member-functions-to-static): the table of calls takes members.
Result<v1::SolveCountdownResponse> PuzzleService::SolveCountdown(
    const Caller& caller, const v1::SolveCountdownRequest& request) {
  constexpr int kMostWays = 1'000;
  if (request.most_ways() < 0 || request.most_ways() > kMostWays) {
    return Refuse(reason::kBadRequest, "most_ways is from 0 to {most}, not {count}.",
                  "most"_a = kMostWays, "count"_a = request.most_ways());
  }
  if (request.most_ways() > 0) PARLOUR_TRY(CheckMayBlock(caller));
  const countdown::Puzzle puzzle = countdown::PuzzleIn(request);
  const auto solution = countdown::Solve(puzzle);
  PARLOUR_TRY(solution);
  v1::SolveCountdownResponse response;
  countdown::ShowSolution(*solution, response);
  if (request.most_ways() == 0) return response;
  const auto ways = countdown::ListWays(puzzle, *solution);
  response.set_way_count(static_cast<int>(ways.size()));
  for (int at = 0; at < std::min(response.way_count(), request.most_ways()); ++at)
    countdown::ShowSolution(ways[at], *response.add_ways());
  return response;
}

Result<v1::DealPuzzlesResponse> PuzzleService::DealPuzzles(const Caller& caller,
                                                           const v1::DealPuzzlesRequest& request) {
  PARLOUR_TRY(CheckMayBlock(caller));
  Random random = request.has_seed() ? Random(request.seed()) : Random::FromEntropy();
  const int count = request.has_count() ? request.count() : countdown::kUsualCount;
  if (request.has_lock()) return DealCombinations(request.lock(), count, random);
  const auto puzzles = countdown::DealLevelList(request.level(), count, kMostOwnPuzzles, random);
  PARLOUR_TRY(puzzles);
  v1::DealPuzzlesResponse response;
  for (const countdown::Puzzle& puzzle : *puzzles) {
    v1::CountdownPuzzle& shown = *response.add_puzzles();
    countdown::ShowPuzzle(puzzle, shown);
    shown.set_level(request.level());
  }
  return response;
}

Result<v1::CheckAnswerResponse> PuzzleService::CheckAnswer(const Caller& /*caller*/,
                                                           const v1::CheckAnswerRequest& request) {
  const countdown::Puzzle puzzle = countdown::PuzzleIn(request);
  PARLOUR_TRY(countdown::CheckPuzzle(puzzle));
  if (!v1::CountdownRules_IsValid(request.rules())) {
    return options::UnknownEnumValue(reason::kBadRequest, *v1::CountdownRules_descriptor(), "rules",
                                     std::to_string(request.rules()));
  }
  const auto answer = countdown::ReadAnswer(request.answer(), puzzle.tiles,
                                            countdown::RulesFromApi(request.rules()));
  v1::CheckAnswerResponse response;
  response.set_valid(static_cast<bool>(answer));
  if (answer) {
    response.set_value(answer->value);
    response.set_distance(std::abs(answer->value - puzzle.target));
    response.set_expression(countdown::ToString(answer->expression));
    response.set_method(countdown::MethodOf(answer->expression).text);
  } else {
    response.set_reason(std::string(answer.error().refusal.reason.name));
    response.set_message(answer.error().refusal.message);
    response.set_begin(static_cast<int>(answer.error().begin));
    response.set_end(static_cast<int>(answer.error().end));
  }
  return response;
}

Result<v1::ReadPuzzlesResponse> PuzzleService::ReadPuzzles(const Caller& caller,
                                                           const v1::ReadPuzzlesRequest& request) {
  PARLOUR_TRY(CheckMayBlock(caller));
  if (request.has_lock()) return ReadCombinations(request);
  std::istringstream file(request.file());
  const auto lines = countdown::ListOwnPuzzles(file);
  PARLOUR_TRY(lines);
  v1::ReadPuzzlesResponse response;
  for (const auto& [line, puzzle] : *lines) {
    if (!puzzle && !request.preview()) return OnLine(line, puzzle.error());
    v1::ReadPuzzlesResponse::Line shown;
    shown.set_line(static_cast<int>(line.number));
    shown.set_text(Excerpt(line.text));
    if (puzzle) {
      countdown::ShowPuzzle(*puzzle, *shown.mutable_puzzle());
      *response.add_puzzles() = shown.puzzle();
      if (request.preview()) shown.set_distance(countdown::FindNearest(*puzzle).distance);
    } else {
      *shown.mutable_problem() = AsFailure(puzzle.error());
    }
    if (request.preview()) *response.add_lines() = shown;
  }
  return response;
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace parlour
