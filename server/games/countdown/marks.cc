// The rows of a mark sheet for a round of Countdown.
#include <fmt/ranges.h>

#include "server/games/countdown/countdown.h"

namespace parlour::countdown {

std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result) {
  const v1::CountdownReveal& reveal = result.countdown();
  std::vector<v1::Mark> marks;
  for (const v1::Player& player : round.players()) {
    v1::Mark& mark = marks.emplace_back();
    *mark.mutable_player() = player;
    mark.set_puzzle(fmt::format("{} from {}", reveal.target(), fmt::join(reveal.tiles(), " ")));
    for (const v1::CountdownAnswer& claim : reveal.unproven()) {
      if (claim.player().id() == player.id())
        mark.set_answer(fmt::format("declared {}, not proven", claim.value()));
    }
    for (const v1::CountdownAnswer& answer : reveal.answers()) {
      if (answer.player().id() != player.id()) continue;
      mark.set_answer(fmt::format("{} = {}", answer.expression(), answer.value()));
      mark.set_distance(answer.distance());
      mark.set_solved(answer.distance() <= reveal.best().distance());
      if (answer.has_time_ms()) mark.set_time_ms(answer.time_ms());
    }
  }
  return marks;
}

}  // namespace parlour::countdown
