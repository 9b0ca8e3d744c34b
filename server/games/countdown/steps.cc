#include "server/games/countdown/steps.h"

#include <algorithm>
#include <cstdlib>
#include <list>

#include "server/games/scoring.h"

namespace parlour::countdown {
namespace {

// How many large numbers are dealt when the picker is gone or out of time.
constexpr int kUsualLarge = 1;

int PointsFor(int distance) {
  if (distance == 0) return 10;
  if (distance <= 5) return 7;
  return distance <= 10 ? 5 : 0;
}

Record Opening(const State& state, Random& random) {
  if (state.rules() == Rules::kCards || state.options().has_large()) {
    return DealtRecord(state, {}, state.options().large(), random);
  }
  Record record = RecordBy(state.picker);
  EventIn(record).mutable_picking();
  return record;
}

bool PhaseIsOver(const State& state, const RoundContext& context) {
  bool anyone_busy = false;
  for (const Contestant& contestant : state.contestants) {
    if (!state.declares() && contestant.answer && contestant.answer->distance() == 0) return true;
    anyone_busy = anyone_busy || (state.TaskOf(contestant) != v1::COUNTDOWN_TASK_UNSPECIFIED &&
                                  context.Awaits(contestant.player));
  }
  return !anyone_busy || Passed(state.PhaseDeadline(), context.now);
}

}  // namespace

Records NextSteps(const State& state, const RoundContext& context, Random& random) {
  if (state.phase == Phase::kOpening) return Only(Opening(state, random));
  if (!PhaseIsOver(state, context)) return {};
  if (state.phase == Phase::kPicking) return Only(DealtRecord(state, {}, kUsualLarge, random));
  const bool anyone_declared = std::ranges::any_of(
      state.contestants,
      [](const Contestant& contestant) { return contestant.declared.has_value(); });
  if (state.phase == Phase::kAnswering || !anyone_declared) return Only(Ending(state));
  Record record;
  EventIn(record).mutable_working_began();
  return Only(std::move(record));
}

Record Ending(const State& state) {
  if (state.puzzle.tiles.empty()) return VoidRound("It ended before the numbers were dealt.");
  Record record;
  auto& result = *record.mutable_event()->mutable_round_ended();
  auto& reveal = *result.mutable_countdown();
  reveal.mutable_tiles()->Assign(state.puzzle.tiles.begin(), state.puzzle.tiles.end());
  reveal.set_target(state.puzzle.target);
  ShowSolution(*Solve(state.puzzle), *reveal.mutable_best());

  std::list<v1::CountdownAnswer> answers;
  for (const Contestant& contestant : state.contestants) {
    if (contestant.answer) {
      answers.push_back(*contestant.answer);
    } else if (contestant.declared) {
      auto& unproven = *reveal.add_unproven();
      *unproven.mutable_player() = contestant.player;
      unproven.set_value(*contestant.declared);
      unproven.set_distance(std::abs(*contestant.declared - state.puzzle.target));
    }
  }
  answers.sort(
      [](const auto& one, const auto& other) { return one.distance() < other.distance(); });
  for (const auto& answer : answers) {
    *reveal.add_answers() = answer;
    if (answer.distance() == answers.front().distance())
      Award(answer.player(), PointsFor(answer.distance()), result);
  }
  return record;
}

}  // namespace parlour::countdown
