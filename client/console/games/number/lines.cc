// The number game's board, lists and results, as lines of text.
#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "client/console/games/number/ui.h"
#include "common/games/number/magic_lists.h"

namespace parlour::client {
namespace {

template <typename Field>
Lines ListGrid(const Field& numbers) {
  return number::FormatList(number::List(numbers.begin(), numbers.end()));
}

// One row for each run of guesses by one player.
template <typename Field>
Lines GuessTable(const Field& guesses) {
  std::vector<Lines> rows;
  for (const v1::NumberGuess& guess : guesses) {
    const std::string label = guess.player().name() + " guessed";
    if (rows.empty() || rows.back().front() != label) {
      rows.push_back({label, std::to_string(guess.value())});
    } else {
      rows.back().back() += fmt::format(", {}", guess.value());
    }
  }
  return Tabulated(rows);
}

std::string ListAnswerText(const v1::MagicList& list) {
  if (!list.has_answer()) return "not answered yet";
  return list.answer() ? "yes" : "no";
}

}  // namespace

Lines NumberUi::BoardLines(const RoomState& state) const {
  const v1::NumberView& view = state.room().number();
  Lines lines = {
      fmt::format("{} has the number.", view.has_thinker() ? view.thinker().name() : "The house")};
  int shown = 0;
  for (const v1::MagicList& list : view.lists()) {
    lines.push_back(
        fmt::format("List {} of {}: {}", ++shown, view.list_count(), ListAnswerText(list)));
    Append(lines, ListGrid(list.numbers()));
  }
  Append(lines, GuessTable(view.board()));
  Append(lines, GuessTable(view.watched()));
  return lines;
}

Lines NumberUi::EventDetails(const v1::Event& event) const {
  return ListGrid(event.number().list_shown().numbers());
}

Lines NumberUi::LiveDetails(const v1::Event& event, const RoomState& state) const {
  const v1::NumberView& view = state.room().number();
  const auto is_theirs = [&](const auto& entry) {
    return entry.player().id() == event.player().id();
  };
  const auto guesser = std::ranges::find_if(view.guessers(), is_theirs);
  if (!event.number().has_guessed() || guesser == view.guessers().end()) return {};
  // The view may be ahead of the event by some guesses.
  int newer = guesser->guesses() - event.number().guessed().guesses();
  for (const auto& guess : std::views::reverse(view.watched())) {
    if (is_theirs(guess) && newer-- == 0)
      return {fmt::format("  The guess was {}.", guess.value())};
  }
  return {};
}

Lines NumberUi::RevealDetails(const v1::RoundResult& result) const {
  return GuessTable(result.number().guesses());
}

}  // namespace parlour::client
