#include "server/games/countdown/state.h"

#include <algorithm>

#include "common/games/countdown/dealer.h"

namespace parlour::countdown {
namespace {

void ApplyMove(Contestant& contestant, const Record& record, Time since_deal) {
  const v1::CountdownEvent& event = record.event().countdown();
  const v1::CountdownEvent& own = record.hidden().own().countdown();
  if (event.has_passed()) {
    contestant.passed = true;
  } else if (event.has_declared()) {
    contestant.declared = own.declared().value();
  } else if (event.has_hinted()) {
    contestant.hint = own.hinted().step();
  } else if (event.has_worked()) {
    contestant.working.assign(own.worked().working().begin(), own.worked().working().end());
  } else {
    const auto& answered = own.answered();
    contestant.working.assign(answered.working().begin(), answered.working().end());
    if (contestant.answer && contestant.answer->distance() <= answered.answer().distance()) return;
    contestant.answer = answered.answer();
    contestant.answered_after = since_deal;
  }
}

Puzzle NextPuzzle(const State& state, int large, Random& entropy) {
  if (const int index = state.round.match_round() - 1; index < state.options().puzzles_size()) {
    const v1::CountdownPuzzle& own = state.options().puzzles(index);
    return {{own.tiles().begin(), own.tiles().end()}, own.target()};
  }
  auto seeded = SeededRandom(state.config, state.round);
  Random& random = seeded ? *seeded : entropy;
  const Difficulty difficulty = DifficultyOf(state.options());
  return state.rules() == Rules::kTv ? DealTv(large, difficulty, random)
                                     : DealCards(state.deck, difficulty, random);
}

}  // namespace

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

const Contestant* State::Find(const std::string& player_id) const {
  const auto found = std::ranges::find_if(contestants, [&](const Contestant& contestant) {
    return contestant.player.id() == player_id;
  });
  return found == contestants.end() ? nullptr : &*found;
}

v1::CountdownTask State::TaskOf(const Contestant& contestant) const {
  if (contestant.passed) return v1::COUNTDOWN_TASK_UNSPECIFIED;
  if (phase == Phase::kPicking && contestant.player.id() == picker().id())
    return v1::COUNTDOWN_TASK_PICK;
  if (phase == Phase::kDeclaring && !contestant.declared) return v1::COUNTDOWN_TASK_DECLARE;
  if (phase != Phase::kAnswering) return v1::COUNTDOWN_TASK_UNSPECIFIED;
  const bool done = declares()
                        ? !contestant.declared || contestant.answer
                        : !races() && contestant.answer && contestant.answer->distance() == 0;
  return done ? v1::COUNTDOWN_TASK_UNSPECIFIED : v1::COUNTDOWN_TASK_ANSWER;
}

PlayerList State::Busy() const {
  PlayerList busy;
  for (const Contestant& contestant : contestants) {
    if (TaskOf(contestant) != v1::COUNTDOWN_TASK_UNSPECIFIED) busy.push_back(contestant.player);
  }
  return busy;
}

SharedWait State::PhaseWait() const {
  int seconds =
      phase == Phase::kAnswering && declares() ? options().working_seconds() : options().seconds();
  if (phase == Phase::kPicking) seconds = options().pick_seconds();
  return {DeadlineIn(config, phase_began, seconds), round, [this] { return Busy(); }};
}

void State::Rename(const Names& names) {
  RenamePlayers(names, round);
  for (Contestant& contestant : contestants) {
    RenamePlayers(names, contestant.player);
    if (contestant.answer) RenamePlayers(names, *contestant.answer);
  }
}

void State::StartRound(const v1::Event::RoundStarted& started, Time now) {
  phase = Phase::kOpening;
  phase_began = now;
  round = started;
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
    if (rules() == Rules::kCards && config.hidden().puzzles() == 0) deck.Remove(puzzle.tiles);
    dealt_at = now;
    phase = declares() ? Phase::kDeclaring : Phase::kAnswering;
  } else if (event.has_working_began()) {
    for (const v1::Contestant& shown : event.working_began().declarations())
      contestants[Find(shown.player().id()) - contestants.data()].declared = shown.declaration();
    phase = Phase::kAnswering;
  } else {
    ApplyMove(contestants[Find(record.event().player().id()) - contestants.data()], record,
              now - dealt_at);
    return;
  }
  phase_began = now;
  phase_revision = record.event().revision();
}

v1::CountdownEvent& EventIn(Record& record) { return *record.mutable_event()->mutable_countdown(); }

Record DealtRecord(const State& state, const v1::Player& picker, int large, Random& random) {
  const Puzzle puzzle = NextPuzzle(state, large, random);
  Record record = RecordBy(picker);
  auto& dealt = *EventIn(record).mutable_dealt();
  dealt.mutable_tiles()->Assign(puzzle.tiles.begin(), puzzle.tiles.end());
  dealt.set_target(puzzle.target);
  return record;
}

}  // namespace parlour::countdown
