#include "server/games/countdown/state.h"

#include <algorithm>

#include "common/games/countdown/dealer.h"

namespace parlour::countdown {
namespace {

Difficulty DifficultyOf(const v1::CountdownConfig& options) {
  switch (options.difficulty()) {
    case v1::COUNTDOWN_DIFFICULTY_EASY:
      return Difficulty::kEasy;
    case v1::COUNTDOWN_DIFFICULTY_MEDIUM:
      return Difficulty::kMedium;
    case v1::COUNTDOWN_DIFFICULTY_HARD:
      return Difficulty::kHard;
    default:
      return options.solvable_only() ? Difficulty::kSolvable : Difficulty::kAny;
  }
}

void ApplyMove(Contestant& contestant, const Record& record) {
  const v1::CountdownEvent& event = record.event().countdown();
  const v1::CountdownEvent& own = record.hidden().own().countdown();
  if (event.has_passed()) {
    contestant.passed = true;
  } else if (event.has_declared()) {
    contestant.declared = own.declared().value();
  } else if (!contestant.answer ||
             own.answered().answer().distance() < contestant.answer->distance()) {
    contestant.answer = own.answered().answer();
  }
}

}  // namespace

const Contestant* State::Find(const std::string& player_id) const {
  const auto found = std::ranges::find_if(contestants, [&](const Contestant& contestant) {
    return contestant.player.id() == player_id;
  });
  return found == contestants.end() ? nullptr : &*found;
}

v1::CountdownTask State::TaskOf(const Contestant& contestant) const {
  if (contestant.passed) return v1::COUNTDOWN_TASK_UNSPECIFIED;
  if (phase == Phase::kPicking && contestant.player.id() == picker.id())
    return v1::COUNTDOWN_TASK_PICK;
  if (phase == Phase::kDeclaring && !contestant.declared) return v1::COUNTDOWN_TASK_DECLARE;
  if (phase == Phase::kAnswering && (!declares() || (contestant.declared && !contestant.answer))) {
    return v1::COUNTDOWN_TASK_ANSWER;
  }
  return v1::COUNTDOWN_TASK_UNSPECIFIED;
}

Deadline State::PhaseDeadline() const {
  if (phase == Phase::kPicking) return DeadlineIn(config, phase_began, options().pick_seconds());
  const bool working = phase == Phase::kAnswering && declares();
  return DeadlineIn(config, phase_began,
                    working ? options().working_seconds() : options().seconds());
}

void State::StartRound(const v1::Event::RoundStarted& round, Time now) {
  phase = Phase::kOpening;
  phase_began = now;
  picker = round.leader();
  puzzle = {};
  contestants.clear();
  for (const auto& player : round.players()) contestants.push_back({.player = player});
}

void State::Apply(const Record& record, Time now) {
  const v1::CountdownEvent& event = record.event().countdown();
  if (event.has_picking()) {
    phase = Phase::kPicking;
  } else if (event.has_dealt()) {
    puzzle = {{event.dealt().tiles().begin(), event.dealt().tiles().end()}, event.dealt().target()};
    if (rules() == Rules::kCards) deck.Remove(puzzle.tiles);
    phase = declares() ? Phase::kDeclaring : Phase::kAnswering;
  } else if (event.has_working_began()) {
    phase = Phase::kAnswering;
  } else {
    ApplyMove(contestants[Find(record.event().player().id()) - contestants.data()], record);
    return;
  }
  phase_began = now;
}

v1::CountdownEvent& EventIn(Record& record) { return *record.mutable_event()->mutable_countdown(); }

Record DealtRecord(const State& state, const v1::Player& picker, int large, Random& random) {
  const Difficulty difficulty = DifficultyOf(state.options());
  const Puzzle puzzle = state.rules() == Rules::kTv ? DealTv(large, difficulty, random)
                                                    : DealCards(state.deck, difficulty, random);
  Record record = RecordBy(picker);
  auto& dealt = *EventIn(record).mutable_dealt();
  dealt.mutable_tiles()->Assign(puzzle.tiles.begin(), puzzle.tiles.end());
  dealt.set_target(puzzle.target);
  return record;
}

}  // namespace parlour::countdown
