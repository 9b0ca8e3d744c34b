#include "server/games/countdown/steps.h"

#include <algorithm>
#include <cstdlib>
#include <list>

#include "server/games/scoring.h"

namespace parlour::countdown {
namespace {

// How many large numbers are dealt when the picker is gone or out of time.
constexpr int kUsualLarge = 1;

constexpr int kPointsForTheHint = 3;

int PointsFor(int distance) {
  if (distance == 0) return 10;
  if (distance <= 5) return 7;
  return distance <= 10 ? 5 : 0;
}

Record Opening(const State& state, Random& random) {
  if (state.options().has_large()) return DealtRecord(state, {}, state.options().large(), random);
  // With a seed or the host's own puzzles, a player's pick must not change the deal.
  if (state.rules() == Rules::kCards || state.config.has_hidden())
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

Record Ending(const State& state) {
  if (state.puzzle.tiles.empty()) return VoidRound(v1::VOID_REASON_NOT_DEALT);
  Record record;
  auto& result = *record.mutable_event()->mutable_round_ended();
  auto& reveal = *result.mutable_countdown();
  reveal.mutable_tiles()->Assign(state.puzzle.tiles.begin(), state.puzzle.tiles.end());
  reveal.set_target(state.puzzle.target);
  ShowSolution(*Solve(state.puzzle), *reveal.mutable_best());

  std::list<v1::CountdownAnswer> answers;
  for (const Contestant& contestant : state.contestants) {
    if (contestant.hint) *result.add_hinted() = contestant.player;
    if (contestant.answer) {
      answers.emplace_back(*contestant.answer)
          .set_time_ms(static_cast<int>(contestant.answered_after.count()));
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
    const bool all_score = state.options().format() == v1::COUNTDOWN_FORMAT_EVERYONE;
    if (!all_score && answer.distance() != answers.front().distance()) continue;
    const bool hinted =
        std::ranges::count(result.hinted(), answer.player().id(), &v1::Player::id) > 0;
    Award(answer.player(),
          std::max(0, PointsFor(answer.distance()) - (hinted ? kPointsForTheHint : 0)), result);
  }
  return record;
}

}  // namespace parlour::countdown
