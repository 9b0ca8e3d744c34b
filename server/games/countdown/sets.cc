#include "server/games/countdown/sets.h"

#include <fmt/ranges.h>

#include "common/games/countdown/levels.h"
#include "server/games/countdown/ending.h"
#include "server/games/countdown/messages.h"

namespace parlour::countdown {
namespace {

Puzzle WithItsOperators(const v1::CountdownPuzzle& puzzle, Operators usual = Operators::kAll) {
  return PuzzleIn(puzzle, puzzle.level() > 0 ? OperatorsOfLevel(puzzle.level()) : usual);
}

EasiestWay EasiestWayOfPuzzle(const v1::CountdownPuzzle& puzzle) {
  const Solution best = *Solve(WithItsOperators(puzzle));
  return {puzzle.level() > 0 ? puzzle.level() : LevelOf(best), ToString(best.expression)};
}

}  // namespace

v1::RoomConfig PuzzlesOnly(const v1::RoomConfig& config) {
  v1::RoomConfig kept;
  kept.mutable_countdown()->set_rules(v1::COUNTDOWN_RULES_TV);
  *kept.mutable_countdown()->mutable_puzzles() = config.countdown().puzzles();
  for (v1::CountdownPuzzle& puzzle : *kept.mutable_countdown()->mutable_puzzles())
    puzzle.clear_repeat();
  return kept;
}

void DescribeOwnPuzzle(const v1::RoomConfig& config, int index, v1::SetPuzzle& puzzle) {
  const v1::CountdownPuzzle& own = config.countdown().puzzles(index);
  puzzle.set_text(fmt::format("{} = {}", fmt::join(own.tiles(), " "), own.target()));
  puzzle.set_level(EasiestWayOfPuzzle(own).level);
}

v1::RoundResult RevealOwnPuzzle(const v1::RoomConfig& config, int index,
                                std::span<const v1::Mark> marks) {
  const v1::CountdownPuzzle& own = config.countdown().puzzles(index);
  State state{.config = config,
              .deal = {WithItsOperators(own, OperatorsFromApi(config.countdown().operators())),
                       own.level()}};
  for (const v1::Mark& mark : marks) {
    if (!mark.has_distance()) continue;
    v1::CountdownAnswer answer;
    *answer.mutable_player() = mark.player();
    answer.set_expression(mark.countdown().expression());
    answer.set_value(mark.countdown().value());
    answer.set_distance(mark.distance());
    state.contestants.push_back(
        {.player = mark.player(), .answer = answer, .answered_after = Time(mark.time_ms())});
  }
  v1::RoundResult result = Ending(state).event().round_ended();
  result.clear_scores();
  return result;
}

EasiestWay EasiestWayOf(const v1::Mark& mark) {
  return EasiestWayOfPuzzle(mark.countdown().puzzle());
}

}  // namespace parlour::countdown
