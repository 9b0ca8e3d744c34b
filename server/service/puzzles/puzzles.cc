// The calls that solve and check Countdown puzzles outside any room.
#include <cstdlib>
#include <sstream>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/puzzle_list.h"
#include "common/options/tables.h"
#include "common/text/text.h"
#include "server/games/countdown/steps.h"
#include "server/service/puzzles/puzzle_service.h"

namespace parlour {

// NOLINTBEGIN(readability-convert-member-functions-to-static): the table of calls takes members.
Result<v1::SolveCountdownResponse> PuzzleService::SolveCountdown(
    const Caller& /*caller*/, const v1::SolveCountdownRequest& request) {
  const auto solution =
      countdown::Solve({{request.tiles().begin(), request.tiles().end()}, request.target()});
  PARLOUR_TRY(solution);
  v1::SolveCountdownResponse response;
  countdown::ShowSolution(*solution, response);
  return response;
}

Result<v1::CheckAnswerResponse> PuzzleService::CheckAnswer(const Caller& /*caller*/,
                                                           const v1::CheckAnswerRequest& request) {
  const countdown::Puzzle puzzle{{request.tiles().begin(), request.tiles().end()},
                                 request.target()};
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
  std::istringstream file(request.file());
  const auto lines = countdown::ListOwnPuzzles(file);
  PARLOUR_TRY(lines);
  v1::ReadPuzzlesResponse response;
  for (const auto& [line, puzzle] : *lines) {
    if (!puzzle && !request.preview()) return countdown::OnLine(line, puzzle.error());
    v1::ReadPuzzlesResponse::Line shown;
    shown.set_line(static_cast<int>(line.number));
    shown.set_text(Excerpt(line.text));
    if (puzzle) {
      shown.mutable_puzzle()->mutable_tiles()->Assign(puzzle->tiles.begin(), puzzle->tiles.end());
      shown.mutable_puzzle()->set_target(puzzle->target);
      *response.add_puzzles() = shown.puzzle();
      if (request.preview()) shown.set_distance(countdown::Solve(*puzzle)->distance);
    } else {
      shown.set_problem(puzzle.error().message);
    }
    if (request.preview()) *response.add_lines() = shown;
  }
  return response;
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace parlour
