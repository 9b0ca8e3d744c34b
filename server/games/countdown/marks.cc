// The rows of a mark sheet for a round of Countdown.
#include <fmt/ranges.h>

#include "server/games/countdown/countdown.h"

namespace parlour::countdown {
namespace {

v1::CountdownDifficulty DifficultyIn(const v1::CountdownReveal& reveal) {
  if (reveal.best().distance() != 0) return v1::COUNTDOWN_DIFFICULTY_UNSPECIFIED;
  const int tiles_needed = reveal.best().steps_size() + 1;
  if (tiles_needed <= 3) return v1::COUNTDOWN_DIFFICULTY_EASY;
  return tiles_needed == 4 ? v1::COUNTDOWN_DIFFICULTY_MEDIUM : v1::COUNTDOWN_DIFFICULTY_HARD;
}

const v1::CountdownReveal& RevealFor(const v1::Player& player, const v1::RoundResult& result) {
  const v1::CountdownReveal& whole = result.countdown();
  for (const v1::CountdownReveal& other : whole.other_levels()) {
    if (std::ranges::count(other.players(), player.id(), &v1::Player::id) > 0) return other;
  }
  return whole;
}

}  // namespace

std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result) {
  std::vector<v1::Mark> marks;
  for (const v1::Player& player : round.players()) {
    const v1::CountdownReveal& reveal = RevealFor(player, result);
    v1::Mark& mark = marks.emplace_back();
    *mark.mutable_player() = player;
    v1::CountdownMark& detail = *mark.mutable_countdown();
    *detail.mutable_puzzle()->mutable_tiles() = reveal.tiles();
    detail.mutable_puzzle()->set_target(reveal.target());
    detail.mutable_puzzle()->set_level(reveal.level());
    detail.set_difficulty(DifficultyIn(reveal));
    for (const v1::CountdownAnswer& claim : reveal.unproven()) {
      if (claim.player().id() == player.id()) detail.set_value(claim.value());
    }
    for (const v1::CountdownAnswer& answer : reveal.answers()) {
      if (answer.player().id() != player.id()) continue;
      detail.set_expression(answer.expression());
      detail.set_value(answer.value());
      mark.set_distance(answer.distance());
      mark.set_solved(answer.distance() <= reveal.best().distance());
      if (answer.has_time_ms()) mark.set_time_ms(answer.time_ms());
    }
    mark.set_answered(detail.has_value());
  }
  return marks;
}

void WordMark(v1::Mark& mark) {
  const v1::CountdownMark& detail = mark.countdown();
  mark.set_puzzle(
      fmt::format("{} from {}", detail.puzzle().target(), fmt::join(detail.puzzle().tiles(), " ")));
  mark.set_kind(KindOfPuzzle(mark).label);
  if (!detail.has_value()) return;
  mark.set_answer(detail.expression().empty()
                      ? fmt::format("declared {}, not proven", detail.value())
                      : fmt::format("{} = {}", detail.expression(), detail.value()));
}

}  // namespace parlour::countdown
