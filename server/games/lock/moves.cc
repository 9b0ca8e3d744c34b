#include "server/games/lock/moves.h"

#include <algorithm>

#include "common/base/text.h"

namespace parlour::lock {
namespace {

constexpr std::size_t kKeypadSize = 100;

// A cracker at the lock that their move is for.
struct AtLock {
  const Lock& lock;
  const Cracker& cracker;
};

std::span<const int> DigitsOf(const v1::Combination& combination) {
  return {combination.digits().data(), static_cast<std::size_t>(combination.digits_size())};
}

bool Concerns(const v1::LockMove& move, const Lock& lock) {
  return !move.has_lock() || move.lock() == lock.number;
}

Decision Outcome(const AtLock& at, Record record) {
  Decision decision{.records = Only(std::move(record))};
  auto& result = *decision.answer.mutable_lock();
  result.set_lock(at.lock.number);
  result.set_attempts(at.cracker.attempts);
  return decision;
}

Result<Decision> Choose(const State& state, const v1::Player& player, const v1::LockMove& move,
                        Random& random) {
  const auto own = std::ranges::find_if(state.locks, [&](const Lock& lock) {
    return lock.setter.id() == player.id() && Concerns(move, lock);
  });
  if (own == state.locks.end()) {
    return Refuse(reason::kWrongRole, "You are not the setter of this lock.");
  }
  if (own->secret.chosen()) return Refuse(reason::kWrongPhase, "Your lock is already set.");
  PARLOUR_TRY(CheckCombination(state.shape(), DigitsOf(move.choose())));
  Decision decision{.records =
                        Only(SetRecord(own->number, player, DigitsOf(move.choose()), random))};
  decision.answer.mutable_lock()->set_lock(own->number);
  return decision;
}

Result<Decision> Allow(const State& state, const v1::Player& player, const v1::LockMove& move,
                       const Table& table) {
  const auto& allow = move.allow();
  const int attempts = allow.has_attempts() ? allow.attempts() : state.options().attempt_limit();
  if (attempts < 0 || attempts > kMostAttempts) {
    return Refuse(reason::kBadRequest, "Allow 0 to {} more attempts, not {}.", kMostAttempts,
                  attempts);
  }
  const auto named = [&](const v1::Player& cracker) {
    return allow.player().empty() || allow.player() == cracker.id() ||
           Folded(allow.player()) == Folded(cracker.name());
  };
  Decision decision;
  bool owns_one = false;
  for (const Lock& lock : state.locks) {
    if (lock.Owner(table).id() != player.id() || !Concerns(move, lock)) continue;
    owns_one = true;
    for (const Cracker& cracker : lock.crackers) {
      if (cracker.state != v1::CRACKER_STATE_FROZEN || !named(cracker.player)) continue;
      decision.records.push_back(AllowedRecord(lock.number, player, cracker, attempts));
      decision.answer.mutable_lock()->set_lock(lock.number);
    }
  }
  if (!owns_one) {
    return Refuse(reason::kWrongRole,
                  "Only the lock's setter, or the host for a house lock, can allow more attempts.");
  }
  if (decision.records.empty()) {
    return Refuse(reason::kNobodyWaiting, "No such keypad is waiting for more attempts.");
  }
  return decision;
}

Result<AtLock> FindCracker(const State& state, const v1::Player& player, const v1::LockMove& move) {
  const Lock* lock = move.has_lock() ? &state.locks[move.lock() - 1] : state.CrackedBy(player.id());
  const Cracker* cracker = lock == nullptr ? nullptr : lock->Find(player.id());
  if (cracker == nullptr) {
    const bool sets = (lock == nullptr ? state.locks.front() : *lock).setter.id() == player.id();
    return Refuse(reason::kWrongRole, "{}",
                  sets ? "You set this lock, so the others crack it."
                       : "You are not cracking this lock. Latecomers play from the next round.");
  }
  if (state.choosing()) return Refuse(reason::kWrongPhase, "Wait until every lock is set.");
  if (cracker->state == v1::CRACKER_STATE_OPENED) {
    return Refuse(reason::kAlreadyDone, "You have already opened this lock.");
  }
  if (cracker->state == v1::CRACKER_STATE_OUT) {
    return Refuse(reason::kAlreadyDone, "You are out of this round.");
  }
  return AtLock{*lock, *cracker};
}

Result<> CheckKeypadWorks(const State& state, const AtLock& at, const Table& table) {
  if (at.cracker.state == v1::CRACKER_STATE_FROZEN) {
    return Refuse(reason::kKeypadFrozen, "The keypad froze after {}. Only {} can allow more.",
                  Counted(at.cracker.attempts, "attempt"), at.lock.Owner(table).name());
  }
  if (const Cracker* on_turn = state.OnTurn(); on_turn != nullptr && on_turn != &at.cracker) {
    return Refuse(reason::kNotYourTurn, "It is {}'s turn.", on_turn->player.name());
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

Result<Decision> Enter(const State& state, const AtLock& at, int digit) {
  PARLOUR_TRY(CheckDigit(state.shape(), digit));
  if (at.cracker.keypad.size() == kKeypadSize) {
    return Refuse(reason::kKeypadFull, "The keypad holds at most {} digits. Clear it.",
                  kKeypadSize);
  }
  Digits keypad = at.cracker.keypad;
  keypad.push_back(digit);
  return Key(at, keypad);
}

Decision Try(const State& state, const AtLock& at, std::span<const int> digits, bool from_keypad) {
  const bool opened = std::ranges::equal(digits, at.lock.secret.values);
  const int attempts = at.cracker.attempts + 1;
  const bool frozen = !opened && attempts == at.cracker.limit;

  Decision decision = Outcome(at, RecordBy(at.cracker.player));
  Record& record = decision.records.front();
  auto& tried = *EventFor(at.lock.number, record).mutable_tried();
  tried.set_attempts(attempts);
  tried.set_opened(opened);
  tried.set_frozen(frozen);
  tried.set_from_keypad(from_keypad);

  auto& result = *decision.answer.mutable_lock();
  result.set_attempts(attempts);
  result.set_opened(opened);
  result.set_frozen(frozen);
  result.set_entered(from_keypad ? static_cast<int>(digits.size()) : 0);

  auto& seen = state.takes_turns()
                   ? tried
                   : *record.mutable_hidden()->mutable_own()->mutable_lock()->mutable_tried();
  auto& guess = *seen.mutable_guess();
  guess.mutable_digits()->Assign(digits.begin(), digits.end());
  guess.set_opened(opened);
  if (state.options().clues() == v1::LOCK_CLUES_PEGS && CheckCombination(state.shape(), digits)) {
    const auto [exact, misplaced] = ScorePegs(at.lock.secret.values, digits);
    guess.set_exact(exact);
    guess.set_misplaced(misplaced);
    result.set_exact(exact);
    result.set_misplaced(misplaced);
  }
  return decision;
}

Result<Decision> Attempt(const State& state, const AtLock& at, std::span<const int> digits) {
  if (state.options().keypad_only()) {
    return Refuse(reason::kKeypadOnly, "This room allows the keypad only: enter digits, then try.");
  }
  PARLOUR_TRY(CheckCombination(state.shape(), digits));
  return Try(state, at, digits, false);
}

Decision GiveUp(const AtLock& at) {
  Record record = RecordBy(at.cracker.player);
  EventFor(at.lock.number, record).mutable_gave_up();
  return Outcome(at, std::move(record));
}

}  // namespace

Result<Decision> DecideMove(const State& state, const v1::Player& player, const v1::LockMove& move,
                            const Table& table, Random& random) {
  if (move.action_case() == v1::LockMove::ACTION_NOT_SET) {
    return Refuse(reason::kBadRequest, "The move names no action, such as choose or attempt.");
  }
  if (move.has_lock() && (move.lock() < 1 || move.lock() > std::ssize(state.locks))) {
    return Refuse(reason::kLockNotFound, "There is no lock {}: this round has {}.", move.lock(),
                  Counted(std::ssize(state.locks), "lock"));
  }
  if (move.has_choose()) return Choose(state, player, move, random);
  if (move.has_allow()) return Allow(state, player, move, table);

  const auto at = FindCracker(state, player, move);
  PARLOUR_TRY(at);
  if (move.has_give_up()) return GiveUp(*at);
  PARLOUR_TRY(CheckKeypadWorks(state, *at, table));
  if (move.has_clear()) return Key(*at, {});
  if (move.has_enter()) return Enter(state, *at, move.enter());
  if (move.has_try_open()) return Try(state, *at, at->cracker.keypad, true);
  return Attempt(state, *at, DigitsOf(move.attempt()));
}

}  // namespace parlour::lock
