#include "server/games/number/roles.h"

#include <algorithm>

namespace parlour::number {

const Guesser* Roles::Find(const std::string& player_id) const {
  const auto found = std::ranges::find_if(
      guessers, [&](const Guesser& guesser) { return guesser.player.id() == player_id; });
  return found == guessers.end() ? nullptr : &*found;
}

Guesser& Roles::At(const v1::Player& player) {
  return guessers[Find(player.id()) - guessers.data()];
}

Result<const Guesser*> Roles::Active(const v1::Player& player) const {
  if (player.id() == thinker.id()) {
    return Refuse(reason::kWrongRole, "You are the thinker, so the others guess.");
  }
  const Guesser* guesser = Find(player.id());
  if (guesser == nullptr) return Refuse(reason::kWrongRole, "You play from the next round.");
  if (guesser->done) return Refuse(reason::kAlreadyDone, "You have no guess left in this round.");
  return guesser;
}

void Roles::ApplyBegan(const v1::Event& event) {
  given = true;
  thinker = event.player();
  for (const auto& player : event.number().began().guessers()) {
    guessers.push_back({.player = player, .high = event.number().began().max()});
  }
}

void Roles::Rename(const Names& names) {
  RenamePlayers(names, thinker);
  for (Guesser& guesser : guessers) {
    RenamePlayers(names, guesser.player);
    guesser.board.Rename(names);
  }
}

PlayerList Roles::Busy() const {
  PlayerList busy;
  for (const Guesser& guesser : guessers) {
    if (!guesser.done) busy.push_back(guesser.player);
  }
  return busy;
}

void Roles::AppendBoards(const std::string& viewer, std::string& fields) const {
  if (const Guesser* own = Find(viewer)) {
    fields += own->board.bytes();
  } else if (!viewer.empty() && viewer == thinker.id()) {
    for (const Guesser& guesser : guessers) guesser.board.AppendAsWatched(guessers.size(), fields);
  }
}

v1::NumberGuess Roles::ApplyGuessed(const Record& record, Time since_start) {
  const auto& guessed = record.event().number().guessed();
  Guesser& guesser = At(record.event().player());
  guesser.guesses = guessed.guesses();
  guesser.found = guessed.found();
  guesser.guessed_after = since_start;
  v1::NumberGuess guess = record.hidden().own().number().guessed().guess();
  *guess.mutable_player() = guesser.player;
  guesser.board.Add(guess);
  return guess;
}

void Roles::Show(v1::NumberView& view) const {
  if (!thinker.id().empty()) *view.mutable_thinker() = thinker;
  for (const Guesser& guesser : guessers) {
    auto& shown = *view.add_guessers();
    *shown.mutable_player() = guesser.player;
    shown.set_guesses(guesser.guesses);
    shown.set_done(guesser.done);
    shown.set_found(guesser.found);
  }
}

void Roles::Reveal(v1::NumberReveal& reveal) const {
  for (const Guesser& guesser : guessers) {
    guesser.board.AppendTo(*reveal.mutable_guesses());
    auto& shown = *reveal.add_guessers();
    *shown.mutable_player() = guesser.player;
    shown.set_guesses(guesser.guesses);
    shown.set_found(guesser.found);
    if (guesser.guesses > 0) shown.set_time_ms(static_cast<int>(guesser.guessed_after.count()));
  }
}

v1::NumberEvent& EventIn(Record& record) { return *record.mutable_event()->mutable_number(); }

Record BeganRecord(const v1::Event::RoundStarted& round, const v1::Player& thinker, int max) {
  Record record = RecordBy(thinker);
  auto& began = *EventIn(record).mutable_began();
  began.set_max(max);
  for (const auto& player : round.players()) {
    if (player.id() != thinker.id()) *began.add_guessers() = player;
  }
  return record;
}

Decision GuessDecision(const Guesser& guesser, v1::NumberGuess guess) {
  Decision decision{.records = Only(RecordBy(guesser.player))};
  auto& result = *decision.answer.mutable_number();
  result.set_guesses(guesser.guesses + 1);
  result.set_hint(guess.hint());
  result.set_worth(guess.worth());

  Record& record = decision.records.front();
  auto& guessed = *EventIn(record).mutable_guessed();
  guessed.set_guesses(result.guesses());
  guessed.set_found(guess.hint() == v1::NUMBER_HINT_CORRECT);
  auto& own = *record.mutable_hidden()->mutable_own()->mutable_number()->mutable_guessed();
  *own.mutable_guess() = std::move(guess);
  return decision;
}

Decision PassDecision(const Guesser& guesser) {
  Decision decision{.records = Only(RecordBy(guesser.player))};
  EventIn(decision.records.front()).mutable_passed();
  decision.answer.mutable_number()->set_guesses(guesser.guesses);
  return decision;
}

Records PassForTheLate(const SharedWait& wait, Time now) {
  Records records;
  for (const v1::Player& player : wait.Late(now))
    EventIn(records.emplace_back(RecordBy(player))).mutable_passed()->set_out_of_time(true);
  return records;
}

Result<> CheckInRange(int number, int max) {
  if (number >= 1 && number <= max) return Ok{};
  return Refuse(reason::kNumberOutOfRange, "The number must be from 1 to {most}.", "most"_a = max);
}

}  // namespace parlour::number
