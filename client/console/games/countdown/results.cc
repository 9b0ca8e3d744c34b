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

std::optional<screen::Revealed> CountdownUi::Reveal(const v1::RoundResult& result,
                                                    const RoomState& state) const {
  using enum screen::Style;
  if (result.countdown().tiles().empty()) return std::nullopt;
  const auto played = PuzzlesPlayed(result.countdown());
  const auto own = std::ranges::find_if(played, [&](const v1::CountdownReveal* puzzle) {
    return std::ranges::count(puzzle->players(), state.me().id(), &v1::Player::id) > 0;
  });
  const v1::CountdownReveal& shown = own == played.end() ? *played.front() : **own;
  screen::Revealed revealed{
      .heading = fmt::format("From {} the target was", fmt::join(shown.tiles(), " ")),
      .answer = std::to_string(shown.target()),
      .remark = fmt::format("Best: {} = {}", shown.best().expression(), shown.best().value())};
  if (!shown.other_ways().empty()) revealed.remark += " · Or: " + shown.other_ways(0).expression();
  for (const v1::CountdownReveal* puzzle : played) {
    for (const v1::CountdownAnswer& answer : puzzle->answers()) {
      revealed.players.push_back(
          {answer.player(),
           {{{DescribeDistance(answer.distance()), answer.distance() == 0 ? kGood : kPlain}},
            {{answer.expression()}},
            {{MethodNote(answer, *puzzle), kFaint}}}});
      if (state.IsMe(answer.player()) && !answer.finish().empty())
        revealed.remark += fmt::format(" · From your {}: {}", answer.finish_from(),
                                       fmt::join(answer.finish(), "; "));
    }
    for (const v1::CountdownAnswer& claim : puzzle->unproven()) {
      revealed.players.push_back(
          {claim.player(),
           {{{"not proven", kBad}}, {{fmt::format("declared {}", claim.value())}}}});
    }
  }
  return revealed;
}

}  // namespace parlour::client
