// The rows of a mark sheet for a round of Countdown.
#include <fmt/ranges.h>

#include "server/games/countdown/countdown.h"

namespace parlour::countdown {
namespace {

std::string KindOf(const v1::CountdownReveal& reveal) {
  constexpr int kSmallestLarge = 25;
  const auto large =
      std::ranges::count_if(reveal.tiles(), [](int tile) { return tile >= kSmallestLarge; });
  const int tiles_needed = reveal.best().steps_size() + 1;
  std::string_view difficulty = tiles_needed <= 3 ? "easy" : "medium";
  if (tiles_needed > 4) difficulty = "hard";
  return fmt::format("{} large, {}", large,
                     reveal.best().distance() == 0 ? difficulty : "no exact answer");
}

}  // namespace

std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result) {
  const v1::CountdownReveal& reveal = result.countdown();
  std::vector<v1::Mark> marks;
  for (const v1::Player& player : round.players()) {
    v1::Mark& mark = marks.emplace_back();
    *mark.mutable_player() = player;
    mark.set_puzzle(fmt::format("{} from {}", reveal.target(), fmt::join(reveal.tiles(), " ")));
    mark.set_kind(KindOf(reveal));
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
