#include "server/games/lock/keypad.h"

#include <algorithm>

#include "common/text/text.h"

namespace parlour::lock {
namespace {

constexpr std::size_t kKeypadSize = 100;
constexpr std::size_t kLargestBatch = 10'000;

// Low enough that one more batch and one more grant of attempts cannot overflow an int.
constexpr int kMostCountedAttempts = 2'000'000'000;

Result<> CheckKeypadWorks(const State& state, const AtLock& at, const RoundContext& context) {
  PARLOUR_TRY(CheckStillIn(at.cracker));
  if (at.cracker.state == v1::CRACKER_STATE_FROZEN) {
    return Refuse(reason::kKeypadFrozen,
                  "The keypad froze after {attempts}. Only {owner} can allow more.",
                  "attempts"_a = Amount(at.cracker.attempts, "attempt"),
                  "owner"_a = at.lock.Owner(context).name());
  }
  if (at.cracker.attempts >= kMostCountedAttempts) {
    return Refuse(reason::kAlreadyDone,
                  "You have reached the limit of {most} attempts at one lock.",
                  "most"_a = kMostCountedAttempts);
  }
  if (const Cracker* on_turn = state.OnTurn(); on_turn != nullptr && on_turn != &at.cracker) {
    return Refuse(reason::kNotYourTurn, "It is {player}'s turn.",
                  "player"_a = on_turn->player.name());
  }
  return Ok{};
}

Decision Key(const AtLock& at, const Digits& keypad) {
  Record record = RecordBy(at.cracker.player);
  EventFor(at.lock.number, record).mutable_keyed();
  auto& own = *record.mutable_hidden()->mutable_own()->mutable_lock()->mutable_keyed();
  own.mutable_keypad()->Assign(keypad.begin(), keypad.end());
  Decision decision = Outcome(at, std::move(record));
  decision.answer.mutable_lock()->set_entered(static_cast<int>(keypad.size()));
  return decision;
}

Result<Decision> Enter(const AtLock& at, int digit) {
  PARLOUR_TRY(CheckDigit(at.lock.shape, digit));
  if (at.cracker.keypad.size() == kKeypadSize) {
    return Refuse(reason::kKeypadFull, "The keypad holds at most {most} digits. Clear it.",
                  "most"_a = kKeypadSize);
  }
  Digits keypad = at.cracker.keypad;
  keypad.push_back(digit);
  return Key(at, keypad);
}

// Counts `tries` more attempts, of which only the last may have opened the lock.
Decision Count(const AtLock& at, int tries, bool opened, const RoundContext& context) {
  const int attempts = at.cracker.attempts + tries;
  const bool frozen = !opened && attempts == at.cracker.limit;
  Decision decision = Outcome(at, RecordBy(at.cracker.player));
  auto& tried = *EventFor(at.lock.number, decision.records.front()).mutable_tried();
  tried.set_attempts(attempts);
  tried.set_opened(opened);
  tried.set_frozen(frozen);

  auto& result = *decision.answer.mutable_lock();
  result.set_attempts(attempts);
  result.set_opened(opened);
  result.set_frozen(frozen);
  if (opened || frozen) {
    decision.notification = {
        .player_id = at.lock.Owner(context).id(),
        .text =
            fmt::format("{} {} your lock after {}.", at.cracker.player.name(),
                        opened ? "opened" : "ran out of attempts at", Counted(attempts, "attempt")),
        .command = frozen ? "To allow more, run: parlour allow" : ""};
  }
  return decision;
}

v1::LockEvent::Tried& TriedIn(Decision& decision) {
  return *decision.records.front().mutable_event()->mutable_lock()->mutable_tried();
}

// Adds the digits and their clue to the record: public on a shared board, otherwise hidden.
void AddGuess(const State& state, const Lock& lock, std::span<const int> digits,
              Decision& decision) {
  auto& seen = state.takes_turns() ? TriedIn(decision)
                                   : *decision.records.front()
                                          .mutable_hidden()
                                          ->mutable_own()
                                          ->mutable_lock()
                                          ->mutable_tried();
  auto& result = *decision.answer.mutable_lock();
  const v1::LockGuess& guess = *seen.mutable_guess() =
      JudgeGuess(state.options().clues(), lock.shape, lock.secret.values, digits);
  if (!guess.has_exact()) return;
  result.set_exact(guess.exact());
  result.set_misplaced(guess.misplaced());
  *result.mutable_clues() = guess.clues();
}

Decision Try(const State& state, const AtLock& at, std::span<const int> digits,
             const RoundContext& context) {
  Decision decision = Count(at, 1, std::ranges::equal(digits, at.lock.secret.values), context);
  AddGuess(state, at.lock, digits, decision);
  return decision;
}

Decision TryKeypad(const State& state, const AtLock& at, const RoundContext& context) {
  Decision decision = Try(state, at, at.cracker.keypad, context);
  TriedIn(decision).set_from_keypad(true);
  decision.answer.mutable_lock()->set_entered(static_cast<int>(at.cracker.keypad.size()));
  return decision;
}

Result<> CheckBatch(const State& state, const Shape& shape, std::span<const int> digits) {
  if (!state.options().practice() || state.options().clues() != v1::LOCK_CLUES_NONE) {
    return Refuse(reason::kWrongGame, "Only a practice room without clues takes batches.");
  }
  const auto length = static_cast<std::size_t>(shape.digits);
  if (digits.empty() || digits.size() % length != 0) {
    return Refuse(
        reason::kWrongLength,
        "A batch must hold whole combinations of {digits} each, but this one has {count}.",
        "digits"_a = Amount(shape.digits, "digit"),
        "count"_a = Amount(std::ssize(digits), "digit"));
  }
  if (digits.size() / length > kLargestBatch) {
    return Refuse(reason::kTooLong,
                  "A batch has at most {most} combinations, and that has {count}.",
                  "most"_a = kLargestBatch, "count"_a = digits.size() / length);
  }
  for (std::size_t at = 0; at < digits.size(); at += length) {
    if (const auto fits = CheckCombination(shape, digits.subspan(at, length)); !fits) {
      return Refuse(fits.error().reason, "Combination {combination} of the batch: {cause}",
                    "combination"_a = (at / length) + 1, "cause"_a = fits.error().message);
    }
  }
  return Ok{};
}

// Stops at the combination that opens the lock, or that uses up the last attempt.
Result<Decision> TryBatch(const State& state, const AtLock& at, std::span<const int> digits,
                          const RoundContext& context) {
  PARLOUR_TRY(CheckBatch(state, at.lock.shape, digits));
  const Digits& secret = at.lock.secret.values;
  int tries = 0;
  bool opened = false;
  for (bool more = true; more;) {
    opened = std::ranges::equal(digits.first(secret.size()), secret);
    digits = digits.subspan(secret.size());
    more = at.cracker.attempts + ++tries != at.cracker.limit && !opened && !digits.empty();
  }
  Decision decision = Count(at, tries, opened, context);
  TriedIn(decision).set_batch(tries);
  decision.answer.mutable_lock()->set_batch(tries);
  if (opened) AddGuess(state, at.lock, secret, decision);
  return decision;
}

}  // namespace

v1::LockGuess JudgeGuess(v1::LockClues clues, const Shape& shape, std::span<const int> secret,
                         std::span<const int> digits) {
  v1::LockGuess guess;
  guess.mutable_digits()->Assign(digits.begin(), digits.end());
  guess.set_opened(std::ranges::equal(digits, secret));
  if (clues == v1::LOCK_CLUES_NONE || !CheckCombination(shape, digits)) return guess;
  const auto [exact, misplaced] = ScorePegs(secret, digits);
  guess.set_exact(exact);
  guess.set_misplaced(misplaced);
  if (clues != v1::LOCK_CLUES_EACH_DIGIT) return guess;
  const DigitClues each = ScoreDigits(secret, digits);
  for (std::size_t place = 0; place < digits.size(); ++place)
    guess.add_clues(static_cast<v1::DigitClue>(each[place]));
  return guess;
}

Result<> CheckStillIn(const Cracker& cracker) {
  if (cracker.state == v1::CRACKER_STATE_OPENED)
    return Refuse(reason::kAlreadyDone, "You have already opened this lock.");
  if (cracker.state == v1::CRACKER_STATE_OUT)
    return Refuse(reason::kAlreadyDone, "You have no more attempts at this lock.");
  return Ok{};
}

Result<Decision> UseKeypad(const State& state, const AtLock& at, const v1::LockMove& move,
                           const RoundContext& context) {
  PARLOUR_TRY(CheckKeypadWorks(state, at, context));
  if (move.has_clear()) return Key(at, {});
  if (move.has_enter()) return Enter(at, move.enter());
  if (move.has_try_open()) return TryKeypad(state, at, context);
  if (state.options().keypad_only()) {
    return Refuse(reason::kKeypadOnly, "This room allows the keypad only: enter digits, then try.");
  }
  if (move.has_batch()) return TryBatch(state, at, SpanOf(move.batch().digits()), context);
  PARLOUR_TRY(CheckCombination(at.lock.shape, SpanOf(move.attempt().digits())));
  return Try(state, at, SpanOf(move.attempt().digits()), context);
}

Result<> CheckNotRepeated(const State& state, const Decision& decision) {
  const Record& record = decision.records.front();
  const v1::LockEvent& event = record.event().lock();
  if (!event.has_tried() || event.tried().batch() > 0) return Ok{};
  const Lock& lock = state.locks[event.lock() - 1];
  const Cracker* cracker = lock.Find(record.event().player().id());
  if (cracker == nullptr) return Ok{};
  const auto& digits =
      (state.takes_turns() ? event : record.hidden().own().lock()).tried().guess().digits();
  const v1::Lock earlier = (state.takes_turns() ? lock.shared_board : cracker->board).Parsed();
  for (const v1::LockGuess& guess : earlier.board()) {
    if (!std::ranges::equal(guess.digits(), digits)) continue;
    return Refuse(reason::kAlreadyTried,
                  "That was tried already{clue}. It has not cost you an attempt.",
                  "clue"_a = guess.has_exact() ? ": " + DescribeClue(ClueIn(guess)) : "");
  }
  return Ok{};
}

Decision Outcome(const AtLock& at, Record record) {
  Decision decision{.records = Only(std::move(record))};
  auto& result = *decision.answer.mutable_lock();
  result.set_lock(at.lock.number);
  result.set_attempts(at.cracker.attempts);
  return decision;
}

}  // namespace parlour::lock
