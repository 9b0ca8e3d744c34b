#include "server/games/countdown/state.h"

#include <algorithm>

#include "common/games/countdown/levels.h"
#include "server/games/countdown/messages.h"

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

template <typename Message>
Deal DealIn(const Message& dealt, const v1::CountdownConfig& options) {
  const Operators operators =
      dealt.level() > 0 ? OperatorsOfLevel(dealt.level()) : OperatorsFromApi(options.operators());
  return {PuzzleIn(dealt, operators), dealt.level(), dealt.repeat()};
}

}  // namespace

const Deal& State::DealOf(const std::string& player_id) const {
  const auto own =
      std::ranges::find(other_levels, HandicapOf(round, player_id).level(), &Deal::level);
  return own == other_levels.end() ? deal : *own;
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
  deal = {};
  other_levels.clear();
  contestants.clear();
  for (const auto& player : round.players()) contestants.push_back({.player = player});
}

void State::Apply(const Record& record, Time now) {
  const v1::CountdownEvent& event = record.event().countdown();
  if (event.has_picking()) {
    phase = Phase::kPicking;
  } else if (event.has_dealt()) {
    deal = DealIn(event.dealt(), options());
    for (const v1::CountdownPuzzle& other : event.dealt().other_levels())
      other_levels.push_back(DealIn(other, options()));
    if (rules() == Rules::kCards && config.hidden().puzzles() == 0) deck.Remove(deal.puzzle.tiles);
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

}  // namespace parlour::countdown
