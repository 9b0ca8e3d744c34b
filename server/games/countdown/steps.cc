#include "server/games/countdown/steps.h"

#include <algorithm>

#include "server/games/countdown/deal.h"
#include "server/games/countdown/ending.h"

namespace parlour::countdown {
namespace {

Record Opening(const State& state, Random& random) {
  if (state.options().has_large()) return DealtRecord(state, {}, state.options().large(), random);
  // With a level, a seed or the host's own puzzles, a player's pick must not change the deal.
  if (state.rules() == Rules::kCards || state.options().level() > 0 || state.config.has_hidden())
    return DealtRecord(state, {}, kUsualLarge, random);
  Record record = RecordBy(state.picker());
  EventIn(record).mutable_picking();
  return record;
}

bool PhaseIsOver(const State& state, const RoundContext& context) {
  bool anyone_busy = false;
  for (const Contestant& contestant : state.contestants) {
    if (state.races() && contestant.answer && contestant.answer->distance() == 0) return true;
    anyone_busy = anyone_busy || (state.TaskOf(contestant) != v1::COUNTDOWN_TASK_UNSPECIFIED &&
                                  context.Awaits(contestant.player));
  }
  return !anyone_busy || state.PhaseWait().Over(context.now);
}

Records PassForTheLate(const State& state, Time now) {
  Records records;
  for (const v1::Player& player : state.PhaseWait().Late(now))
    EventIn(records.emplace_back(RecordBy(player))).mutable_passed()->set_out_of_time(true);
  return records;
}

Record WorkingBegins(const State& state) {
  Record record;
  auto& began = *EventIn(record).mutable_working_began();
  for (const Contestant& contestant : state.contestants) {
    if (!contestant.declared) continue;
    auto& shown = *began.add_declarations();
    *shown.mutable_player() = contestant.player;
    shown.set_declaration(*contestant.declared);
  }
  return record;
}

}  // namespace

Records NextSteps(const State& state, const RoundContext& context, Random& random) {
  if (state.phase == Phase::kOpening) return Only(Opening(state, random));
  if (!PhaseIsOver(state, context)) return PassForTheLate(state, context.now);
  if (state.phase == Phase::kPicking) return Only(DealtRecord(state, {}, kUsualLarge, random));
  const bool anyone_declared = std::ranges::any_of(
      state.contestants,
      [](const Contestant& contestant) { return contestant.declared.has_value(); });
  if (state.phase == Phase::kAnswering || !anyone_declared) return Only(Ending(state));
  return Only(WorkingBegins(state));
}

}  // namespace parlour::countdown
