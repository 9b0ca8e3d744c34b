// The rows of a mark sheet for a round of the number game.
#include <algorithm>

#include "server/games/number/number.h"

namespace parlour::number {

std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& /*round*/,
                            const v1::RoundResult& result) {
  const v1::NumberReveal& reveal = result.number();
  std::vector<v1::Mark> marks;
  const auto mark_of = [&](const v1::Player& player) -> v1::Mark& {
    const auto known = std::ranges::find(marks, player.id(),
                                         [](const v1::Mark& mark) { return mark.player().id(); });
    if (known != marks.end()) return *known;
    v1::Mark& mark = marks.emplace_back();
    *mark.mutable_player() = player;
    mark.mutable_number()->set_number(reveal.number());
    return mark;
  };
  // The guesses are counted because a reveal that 1.0.0 stored has no `guessers`.
  for (const v1::NumberGuess& guess : reveal.guesses()) {
    v1::Mark& mark = mark_of(guess.player());
    mark.mutable_number()->set_guess(guess.value());
    mark.set_answered(true);
    mark.set_attempts(mark.attempts() + 1);
    mark.set_solved(guess.value() == reveal.number());
  }
  for (const v1::Guesser& guesser : reveal.guessers()) {
    v1::Mark& mark = mark_of(guesser.player());
    mark.set_attempts(guesser.guesses());
    if (guesser.has_time_ms()) mark.set_time_ms(guesser.time_ms());
  }
  return marks;
}

void WordMark(v1::Mark& mark) {
  mark.set_puzzle(std::to_string(mark.number().number()));
  if (mark.number().has_guess()) mark.set_answer(std::to_string(mark.number().guess()));
}

}  // namespace parlour::number
