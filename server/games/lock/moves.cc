#include "server/games/lock/moves.h"

#include <algorithm>

#include "common/text/text.h"
#include "server/games/lock/keypad.h"

namespace parlour::lock {
namespace {

bool Concerns(const v1::LockMove& move, const Lock& lock) {
  return !move.has_lock() || move.lock() == lock.number;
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
  PARLOUR_TRY(CheckCombination(state.shape(), SpanOf(move.choose().digits())));
  Decision decision{
      .records = Only(SetRecord(own->number, player, SpanOf(move.choose().digits()), random))};
  decision.answer.mutable_lock()->set_lock(own->number);
  return decision;
}

Result<AtLock> FindCracker(const State& state, const v1::Player& player, const v1::LockMove& move) {
  const Lock* lock = move.has_lock() ? &state.locks[move.lock() - 1] : state.CrackedBy(player.id());
  const Cracker* cracker = lock == nullptr ? nullptr : lock->Find(player.id());
  if (cracker == nullptr) {
    const bool sets = (lock == nullptr ? state.locks.front() : *lock).setter.id() == player.id();
    return Refusal{
        reason::kWrongRole,
        std::string(sets ? "You set this lock, so the others crack it."
                         : "You are not cracking this lock. Latecomers play from the next round.")};
  }
  if (state.choosing()) return Refuse(reason::kWrongPhase, "Wait until every lock is set.");
  return AtLock{*lock, *cracker};
}

// The digits that the player's hints and clues have said are not in the combination.
std::set<int> KnownAbsent(const AtLock& at, const v1::Lock& tries) {
  std::set<int> absent(at.cracker.ruled_out.begin(), at.cracker.ruled_out.end());
  for (const v1::LockGuess& guess : tries.board()) {
    const bool tells =
        !guess.clues().empty() || (guess.has_exact() && guess.exact() + guess.misplaced() == 0);
    for (const int digit : guess.digits()) {
      if (tells && std::ranges::count(at.lock.secret.values, digit) == 0) absent.insert(digit);
    }
  }
  return absent;
}

// A digit that the player has not tried yet tells them the most, so one of those is preferred.
int DigitToRuleOut(const Lock& lock, const v1::Lock& tries, const std::set<int>& known,
                   Random& random) {
  Digits absent;
  Digits untried;
  for (int digit = 0; digit < lock.shape.symbols; ++digit) {
    if (known.contains(digit) || std::ranges::count(lock.secret.values, digit) > 0) continue;
    absent.push_back(digit);
    const auto has_it = [digit](const v1::LockGuess& guess) {
      return std::ranges::count(guess.digits(), digit) > 0;
    };
    if (std::ranges::none_of(tries.board(), has_it)) untried.push_back(digit);
  }
  return random.Pick(untried.empty() ? absent : untried);
}

Result<Decision> GiveHint(const State& state, const AtLock& at, Random& random) {
  PARLOUR_TRY(CheckHintsAreOn(state.config));
  PARLOUR_TRY(CheckStillIn(at.cracker));
  // The limits depend only on what the player knows, so that a refusal tells nothing of the secret.
  constexpr int kMostHints = 3;
  const int most = std::min(kMostHints, at.lock.shape.symbols - at.lock.shape.digits);
  if (most <= 0)
    return Refuse(reason::kNoHint, "This lock may use every digit, so none can be ruled out.");
  if (std::ssize(at.cracker.ruled_out) == most)
    return Refuse(reason::kNoHint, "You have had your {most} for this lock.",
                  "most"_a = Amount(most, "hint"));
  const v1::Lock tries = (state.takes_turns() ? at.lock.shared_board : at.cracker.board).Parsed();
  const std::set<int> known = KnownAbsent(at, tries);
  if (at.lock.shape.symbols - std::ssize(known) <= at.lock.shape.digits)
    return Refuse(reason::kNoHint, "Your clues have ruled out all the digits that a hint could.");
  const int digit = DigitToRuleOut(at.lock, tries, known, random);
  Record record = RecordBy(at.cracker.player);
  EventFor(at.lock.number, record).mutable_hinted();
  record.mutable_hidden()->mutable_own()->mutable_lock()->mutable_hinted()->set_ruled_out(digit);
  Decision decision = Outcome(at, std::move(record));
  decision.answer.mutable_lock()->set_ruled_out(digit);
  return decision;
}

Result<Decision> GiveUp(const AtLock& at) {
  PARLOUR_TRY(CheckStillIn(at.cracker));
  Record record = RecordBy(at.cracker.player);
  EventFor(at.lock.number, record).mutable_gave_up();
  return Outcome(at, std::move(record));
}

}  // namespace

Result<> CheckMoveNamesALock(const State& state, const v1::LockMove& move) {
  if (move.action_case() == v1::LockMove::ACTION_NOT_SET) {
    return Refuse(reason::kBadRequest, "The move needs an action, such as choose or attempt.");
  }
  if (state.locks.empty()) return Refuse(reason::kLockNotFound, "There is no lock yet. Add one.");
  if (move.has_lock() && (move.lock() < 1 || move.lock() > std::ssize(state.locks))) {
    return Refuse(reason::kLockNotFound, "There is no lock {lock}: this round has {locks}.",
                  "lock"_a = move.lock(), "locks"_a = Amount(std::ssize(state.locks), "lock"));
  }
  return Ok{};
}

Result<Decision> Allow(const State& state, const v1::Player& player, const v1::LockMove& move,
                       const RoundContext& context) {
  const auto& allow = move.allow();
  const int attempts = allow.has_attempts() ? allow.attempts() : state.options().attempt_limit();
  if (attempts < 0 || attempts > kMostAttempts) {
    return Refuse(reason::kBadRequest, "Allow 0 to {most} more attempts, not {count}.",
                  "most"_a = kMostAttempts, "count"_a = attempts);
  }
  const auto named = [&](const v1::Player& cracker) {
    return allow.player().empty() || allow.player() == cracker.id() ||
           Folded(allow.player()) == Folded(cracker.name());
  };
  Decision decision;
  bool owns_one = false;
  for (const Lock& lock : state.locks) {
    if (lock.Owner(context).id() != player.id() || !Concerns(move, lock)) continue;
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

Result<Decision> DecideMove(const State& state, const v1::Player& player, const v1::LockMove& move,
                            const RoundContext& context, Random& random) {
  if (move.has_add())
    return Refuse(reason::kWrongGame, "Locks can be added only in a practice room.");
  PARLOUR_TRY(CheckMoveNamesALock(state, move));
  if (move.has_choose()) return Choose(state, player, move, random);
  if (move.has_allow()) return Allow(state, player, move, context);

  const auto at = FindCracker(state, player, move);
  PARLOUR_TRY(at);
  if (move.has_hint()) return GiveHint(state, *at, random);
  return move.has_give_up() ? GiveUp(*at) : UseKeypad(state, *at, move, context);
}

}  // namespace parlour::lock
