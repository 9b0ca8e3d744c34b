#include "client/console/screen/layout/progress.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "client/console/screen/drawing/shapes.h"

namespace parlour::client::screen {
namespace {

Mark Done(const std::string& word) { return {{"✓", Ink::kGood}, word}; }
Mark Stopped(const std::string& word) { return {{"✗", Ink::kFaint}, word}; }
Mark Leading(const std::string& word) { return {{"▸", Ink::kWarning}, word}; }

void NoteCrackers(const v1::LockView& view, ProgressById& all) {
  for (const v1::Lock& lock : view.locks()) {
    if (lock.has_setter()) all.try_emplace(lock.setter().id(), Progress{{{" "}, "setter"}});
    for (const v1::Cracker& cracker : lock.crackers()) {
      Progress& one = all[cracker.player().id()] = {.tries = cracker.attempts()};
      if (cracker.state() == v1::CRACKER_STATE_OPENED) one.mark = Done("opened");
      if (cracker.state() == v1::CRACKER_STATE_OUT) one.mark = Stopped("out");
      if (cracker.state() == v1::CRACKER_STATE_FROZEN) one.mark = {{"!", Ink::kWarning}, "frozen"};
    }
  }
  if (view.has_turn()) all[view.turn().id()].mark = Leading("to try");
}

void NoteGuessers(const v1::NumberView& view, ProgressById& all) {
  if (view.has_thinker()) all[view.thinker().id()].mark = Leading("thinker");
  for (const v1::Guesser& guesser : view.guessers()) {
    Progress& one = all[guesser.player().id()];
    if (view.list_count() > 0) {
      if (guesser.guesses() > 0) one.mark = Done("guessed");
      continue;
    }
    one.tries = guesser.guesses();
    if (guesser.done()) one.mark = guesser.found() ? Done("found") : Stopped("out");
  }
}

void NoteContestants(const v1::CountdownView& view, ProgressById& all) {
  for (const v1::Contestant& contestant : view.contestants()) {
    Mark& mark = all[contestant.player().id()].mark;
    if (contestant.passed()) mark = Stopped("passed");
    if (contestant.declared() && view.declaring()) mark = Done("declared");
    if (contestant.answered()) mark = Done("answered");
  }
  if (view.has_picker()) all[view.picker().id()].mark = Leading("picking");
}

}  // namespace

ProgressById ProgressOfAll(const RoomState& state) {
  ProgressById all;
  if (!state.in_round()) return all;
  NoteCrackers(state.room().lock(), all);
  NoteGuessers(state.room().number(), all);
  NoteContestants(state.room().countdown(), all);
  return all;
}

Block ProgressChart(const RoomState& state, Space space) {
  constexpr int kLongestBar = 12;
  const ProgressById all = ProgressOfAll(state);
  std::vector<std::vector<Row>> rows;
  int finished = 0;
  for (const v1::Seat& seat : state.room().seats()) {
    const auto found = all.find(seat.player().id());
    if (found == all.end()) continue;
    const auto& [mark, tries] = found->second;
    if (!tries) continue;
    const int length = std::clamp(*tries, 0, kLongestBar);
    finished += mark.sign.ink == Ink::kGood ? 1 : 0;
    rows.push_back({{{seat.player().name()}},
                    {{Repeated("■", length), Ink::kAccent},
                     {Repeated("·", kLongestBar - length), Ink::kFaint}},
                    {{fmt::format("{:>2}", *tries), Ink::kStrong}},
                    Fitted({mark.sign, {" " + mark.word, mark.sign.ink}}, 8)});
  }
  const Block table = Table(rows, space.width);
  const int across = std::max((space.width + 3) / (Width(table) + 3), 1);
  if (Height(table) <= across * space.height) return InColumns(table, space);
  const int width = std::min(space.width, 40);
  return Caption({fmt::format("{} of {} have got it", finished, rows.size()), Ink::kStrong},
                 width) +
         Block{Bar(finished / std::max(static_cast<double>(rows.size()), 1.0), width, Ink::kGood)};
}

}  // namespace parlour::client::screen
