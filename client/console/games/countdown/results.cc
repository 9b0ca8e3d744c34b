// Each player's progress and result in Countdown, for the full screen.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/console/games/countdown/ui.h"

namespace parlour::client {

screen::ProgressById CountdownUi::Progress(const v1::Room& room) const {
  const v1::CountdownView& view = room.countdown();
  screen::ProgressById all;
  for (const v1::Contestant& contestant : view.contestants()) {
    screen::Badge& badge = all[contestant.player().id()].badge;
    if (contestant.passed()) badge = screen::StoppedBadge("passed");
    if (contestant.declared() && view.declaring()) badge = screen::DoneBadge("declared");
    if (contestant.has_declaration() && !contestant.passed())
      badge.word = std::to_string(contestant.declaration());
    if (contestant.answered()) badge = screen::DoneBadge("answered");
  }
  if (view.has_picker()) all[view.picker().id()].badge = screen::TurnBadge("picking");
  return all;
}

std::optional<screen::Revealed> CountdownUi::Reveal(const v1::RoundResult& result) const {
  using enum screen::Style;
  const v1::CountdownReveal& reveal = result.countdown();
  if (reveal.tiles().empty()) return std::nullopt;
  screen::Revealed revealed{
      .heading = fmt::format("From {} the target was", fmt::join(reveal.tiles(), " ")),
      .answer = std::to_string(reveal.target()),
      .remark = fmt::format("Best: {} = {}", reveal.best().expression(), reveal.best().value())};
  for (const v1::CountdownAnswer& answer : reveal.answers()) {
    revealed.players.push_back(
        {answer.player(),
         {{{DescribeDistance(answer.distance()), answer.distance() == 0 ? kGood : kPlain}},
          {{answer.expression()}}}});
  }
  for (const v1::CountdownAnswer& claim : reveal.unproven()) {
    revealed.players.push_back(
        {claim.player(), {{{"not proven", kBad}}, {{fmt::format("declared {}", claim.value())}}}});
  }
  return revealed;
}

}  // namespace parlour::client
