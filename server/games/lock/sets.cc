#include "server/games/lock/sets.h"

#include "server/games/lock/keypad.h"
#include "server/games/lock/solo.h"

namespace parlour::lock {

Result<> CheckOwnLocks(const v1::RoomConfig& config) {
  const v1::LockConfig& options = config.lock();
  if (!options.puzzles().empty() && (!options.house() || options.practice())) {
    return Refuse(reason::kBadConfig,
                  "Your own combinations need a room in which the house sets the lock, and no "
                  "practice.");
  }
  for (int at = 0; at < options.puzzles_size(); ++at) {
    const auto checked = CheckCombination(ShapeIn(options), SpanOf(options.puzzles(at).digits()));
    if (!checked)
      return Refuse(reason::kBadConfig, "Puzzle {puzzle}: {cause}", "puzzle"_a = at + 1,
                    "cause"_a = checked.error().message);
  }
  return Ok{};
}

v1::RoomConfig LocksOnly(const v1::RoomConfig& config) {
  v1::RoomConfig kept;
  v1::LockConfig& options = *kept.mutable_lock();
  options.set_digits(config.lock().digits());
  options.set_symbols(config.lock().symbols());
  options.set_distinct(config.lock().distinct());
  options.set_clues(config.lock().clues());
  options.set_house(true);
  *options.mutable_puzzles() = config.lock().puzzles();
  return kept;
}

void DescribeOwnLock(const v1::RoomConfig& config, int index, v1::SetPuzzle& puzzle) {
  puzzle.set_text(FormatDigits(SpanOf(config.lock().puzzles(index).digits())));
}

v1::RoundResult RevealOwnLock(const v1::RoomConfig& config, int index,
                              std::span<const v1::Mark> marks) {
  v1::RoundResult result;
  v1::LockReveal::Entry& lock = *result.mutable_lock()->add_locks();
  lock.set_number(1);
  *lock.mutable_digits() = config.lock().puzzles(index).digits();
  for (const v1::Mark& mark : marks) {
    v1::Cracker& cracker = *lock.add_crackers();
    *cracker.mutable_player() = mark.player();
    cracker.set_attempts(mark.attempts());
    cracker.set_state(mark.solved() ? v1::CRACKER_STATE_OPENED : v1::CRACKER_STATE_OUT);
    if (mark.has_time_ms()) cracker.set_time_ms(mark.time_ms());
    for (const v1::Combination& tried : mark.lock().board()) {
      v1::LockGuess& guess = *lock.add_guesses() =
          JudgeGuess(config.lock().clues(), ShapeIn(config.lock()), SpanOf(lock.digits()),
                     SpanOf(tried.digits()));
      *guess.mutable_player() = mark.player();
    }
  }
  return result;
}

// An assignment's round has one lock and one cracker.
void CompleteMark(const v1::RoundResult& result, bool withheld, v1::Mark& mark) {
  for (const v1::LockGuess& guess : result.lock().locks(0).guesses())
    *mark.mutable_lock()->add_board()->mutable_digits() = guess.digits();
  if (withheld && !mark.solved()) mark.mutable_lock()->clear_combination();
}

Result<std::vector<int>> DealContest(v1::RoomConfig& config, int count, Random& random) {
  v1::LockConfig& options = *config.mutable_lock();
  if (!HasBestStrategy(options) || options.attempt_limit() == 0) {
    return Refuse(reason::kBadConfig,
                  "A contest's lock needs clues, a limit on attempts, and at most {most} "
                  "combinations.",
                  "most"_a = kMostCodesOfBestStrategy, "detail"_a = "contest_lock");
  }
  options.clear_puzzles();
  std::vector<Digits> secrets;
  while (std::ssize(secrets) < count) {
    const Digits& digits = secrets.emplace_back(RandomCombination(ShapeIn(options), random));
    options.add_puzzles()->mutable_digits()->Assign(digits.begin(), digits.end());
  }
  return BestAttempts(options, secrets);
}

void SetContestOptions(v1::RoomConfig& config) {
  constexpr int kUsualLimit = 50;
  config.mutable_lock()->set_house(true);
  if (!config.lock().has_attempt_limit()) config.mutable_lock()->set_attempt_limit(kUsualLimit);
}

int AttemptsCounted(const v1::RoomConfig& config, const v1::Mark& mark) {
  return mark.solved() ? mark.attempts() : config.lock().attempt_limit();
}

}  // namespace parlour::lock
