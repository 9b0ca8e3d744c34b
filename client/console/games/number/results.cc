// Each player's progress and result in the number game, for the full screen.
#include <fmt/core.h>
#include <fmt/ranges.h>

#include "client/console/games/number/ui.h"

namespace parlour::client {

screen::ProgressById NumberUi::Progress(const v1::Room& room) const {
  const v1::NumberView& view = room.number();
  screen::ProgressById all;
  if (view.has_thinker()) all[view.thinker().id()].badge = screen::TurnBadge("thinker");
  for (const v1::Guesser& guesser : view.guessers()) {
    screen::Progress& one = all[guesser.player().id()];
    if (view.list_count() > 0) {
      if (guesser.guesses() > 0) one.badge = screen::DoneBadge("guessed");
      continue;
    }
    one.tries = guesser.guesses();
    if (guesser.done())
      one.badge = guesser.found() ? screen::DoneBadge("found") : screen::StoppedBadge("out");
  }
  return all;
}

std::optional<screen::Revealed> NumberUi::Reveal(const v1::RoundResult& result,
                                                 const RoomState& /*state*/) const {
  const v1::NumberReveal& reveal = result.number();
  if (reveal.number() <= 0) return std::nullopt;
  screen::Revealed revealed{.heading = "The number was", .answer = std::to_string(reveal.number())};
  if (reveal.terms_size() > 1)
    revealed.remark = fmt::format("{} = {}", fmt::join(reveal.terms(), " + "), reveal.number());
  if (reveal.has_lie())
    revealed.remark = fmt::format("The answer to list {} was a lie.", reveal.lie());
  for (const v1::NumberGuess& guess : reveal.guesses()) {
    if (revealed.players.empty() || revealed.players.back().first.id() != guess.player().id()) {
      revealed.players.emplace_back(guess.player(), std::vector<screen::Row>(1));
    }
    screen::Row& guesses = revealed.players.back().second.front();
    const bool right = guess.value() == reveal.number();
    guesses.push_back(
        {fmt::format("{}{}{}", guesses.empty() ? "" : " ", guess.value(), right ? " ✓" : ""),
         right ? screen::Style::kGood : screen::Style::kPlain});
  }
  return revealed;
}

}  // namespace parlour::client
