// The rows of a mark sheet for a round of the lock game.
#include "server/games/lock/lock.h"
#include "server/games/lock/state.h"

namespace parlour::lock {

std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& /*round*/,
                            const v1::RoundResult& result) {
  std::vector<v1::Mark> marks;
  for (const v1::LockReveal::Entry& lock : result.lock().locks()) {
    for (const v1::Cracker& cracker : lock.crackers()) {
      v1::Mark& mark = marks.emplace_back();
      *mark.mutable_player() = cracker.player();
      *mark.mutable_lock()->mutable_combination() = lock.digits();
      mark.set_attempts(cracker.attempts());
      mark.set_solved(cracker.state() == v1::CRACKER_STATE_OPENED);
      if (cracker.has_time_ms()) mark.set_time_ms(cracker.time_ms());
      for (const v1::LockGuess& guess : lock.guesses()) {
        if (guess.player().id() == cracker.player().id())
          *mark.mutable_lock()->mutable_guess() = guess.digits();
      }
      mark.set_answered(!mark.lock().guess().empty());
    }
  }
  return marks;
}

void WordMark(v1::Mark& mark) {
  mark.set_puzzle(FormatDigits(SpanOf(mark.lock().combination())));
  mark.set_answer(FormatDigits(SpanOf(mark.lock().guess())));
}

}  // namespace parlour::lock
