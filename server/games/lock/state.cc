#include "server/games/lock/state.h"

#include <algorithm>

namespace parlour::lock {
namespace {

constexpr int kAllowSeconds = 20;

// Adds the player if absent: in a practice room a player becomes a cracker with their first move.
std::size_t IndexOf(const State& state, Lock& lock, const v1::Player& player) {
  if (const Cracker* known = lock.Find(player.id()))
    return static_cast<std::size_t>(known - lock.crackers.data());
  lock.crackers.push_back({.player = player, .limit = state.LimitFor(player.id())});
  return lock.crackers.size() - 1;
}

Cracker& CrackerAt(const State& state, Lock& lock, const v1::Player& player) {
  const std::size_t index = IndexOf(state, lock, player);
  return lock.crackers[index];
}

void SetCrackerState(State& state, const Lock& lock, Cracker& cracker, v1::CrackerState next) {
  if (cracker.state == v1::CRACKER_STATE_FROZEN)
    state.frozen_locks.erase(state.frozen_locks.find(lock.number));
  cracker.state = next;
}

void ApplyAdded(State& state, const v1::Event& event) {
  Lock& lock = state.locks.emplace_back();
  lock.number = event.lock().lock();
  const auto& added = event.lock().added();
  if (!added.by_house()) lock.setter = event.player();
  lock.shape = {added.digits(), added.symbols(), state.options().distinct()};
  for (const auto& player : added.crackers()) IndexOf(state, lock, player);
  ++state.unset_locks;
}

void ApplyTried(State& state, Lock& lock, const Record& record, Time now) {
  const auto& tried = record.event().lock().tried();
  const auto& seen =
      tried.has_guess() ? tried.guess() : record.hidden().own().lock().tried().guess();
  Cracker& cracker = CrackerAt(state, lock, record.event().player());
  if (tried.batch() == 0 || tried.opened()) {
    v1::LockGuess guess = seen;
    *guess.mutable_player() = cracker.player;
    guess.set_opened(tried.opened());
    (state.takes_turns() ? lock.shared_board : cracker.board).Add(guess);
  }
  cracker.attempts = tried.attempts();
  cracker.tried_after = now - state.phase_began;
  if (!tried.from_keypad()) cracker.keypad.clear();
  if (tried.opened()) cracker.state = v1::CRACKER_STATE_OPENED;
  if (tried.frozen()) {
    cracker.state = v1::CRACKER_STATE_FROZEN;
    cracker.frozen_at = now;
    state.frozen_locks.insert(lock.number);
  }
  state.turn_began.reset();
}

void ApplyAllowed(State& state, Lock& lock, const v1::LockEvent::Allowed& allowed) {
  Cracker& cracker = CrackerAt(state, lock, allowed.cracker());
  cracker.limit = cracker.attempts + allowed.attempts();
  SetCrackerState(state, lock, cracker,
                  allowed.attempts() > 0 ? v1::CRACKER_STATE_CRACKING : v1::CRACKER_STATE_OUT);
}

}  // namespace

const Cracker* Lock::Find(const std::string& player_id) const {
  const auto found = std::ranges::find_if(
      crackers, [&](const Cracker& cracker) { return cracker.player.id() == player_id; });
  return found == crackers.end() ? nullptr : &*found;
}

const Cracker* State::OnTurn() const {
  if (!turn || !turn_began) return nullptr;
  const Cracker& cracker = locks.front().crackers[*turn];
  return cracker.state == v1::CRACKER_STATE_CRACKING ? &cracker : nullptr;
}

const Lock* State::CrackedBy(const std::string& player_id) const {
  const auto found = std::ranges::find_if(
      locks, [&](const Lock& lock) { return lock.Find(player_id) != nullptr; });
  return found == locks.end() ? nullptr : &*found;
}

int State::LimitFor(const std::string& player_id) const {
  const int limit = options().attempt_limit();
  return limit == 0 ? 0 : limit + HandicapOf(round, player_id).attempts();
}

SharedWait State::PhaseWait() const {
  const auto still_cracking = [this] {
    PlayerList busy;
    if (choosing()) return busy;
    for (const Lock& lock : locks) {
      for (const Cracker& cracker : lock.crackers) {
        if (cracker.state == v1::CRACKER_STATE_CRACKING ||
            cracker.state == v1::CRACKER_STATE_FROZEN)
          busy.push_back(cracker.player);
      }
    }
    return busy;
  };
  const int seconds = choosing() ? options().choose_seconds() : options().crack_seconds();
  return {DeadlineIn(config, phase_began, seconds), round, still_cracking};
}

void State::Rename(const Names& names) {
  RenamePlayers(names, round);
  for (Lock& lock : locks) {
    RenamePlayers(names, lock.setter);
    lock.shared_board.Rename(names);
    for (Cracker& cracker : lock.crackers) {
      RenamePlayers(names, cracker.player);
      cracker.board.Rename(names);
    }
  }
}

Deadline State::TurnDeadline() const {
  if (!turn || !turn_began) return std::nullopt;
  return WithExtraTime(DeadlineIn(config, *turn_began, options().turn_seconds()), round,
                       locks.front().crackers[*turn].player.id());
}

Deadline State::FrozenDeadline(const Cracker& cracker) const {
  if (cracker.state != v1::CRACKER_STATE_FROZEN) return std::nullopt;
  return DeadlineIn(config, cracker.frozen_at, kAllowSeconds);
}

void State::Apply(const Record& record, Time now) {
  const v1::Event& event = record.event();
  if (event.lock().has_added()) {
    ApplyAdded(*this, event);
    return;
  }
  Lock& lock = locks[event.lock().lock() - 1];
  switch (event.lock().kind_case()) {
    case v1::LockEvent::kSet:
      lock.secret = SecretIn(record, event.lock().set().commitment());
      if (--unset_locks == 0) phase_began = now;
      break;
    case v1::LockEvent::kKeyed: {
      const auto& keypad = record.hidden().own().lock().keyed().keypad();
      CrackerAt(*this, lock, event.player()).keypad.assign(keypad.begin(), keypad.end());
      break;
    }
    case v1::LockEvent::kTried:
      ApplyTried(*this, lock, record, now);
      break;
    case v1::LockEvent::kAllowed:
      ApplyAllowed(*this, lock, event.lock().allowed());
      break;
    case v1::LockEvent::kGaveUp:
      SetCrackerState(*this, lock, CrackerAt(*this, lock, event.player()), v1::CRACKER_STATE_OUT);
      break;
    case v1::LockEvent::kHinted:
      CrackerAt(*this, lock, event.player())
          .ruled_out.push_back(record.hidden().own().lock().hinted().ruled_out());
      break;
    case v1::LockEvent::kTurn:
      turn = IndexOf(*this, lock, event.player());
      turn_began = now;
      break;
    default:
      break;
  }
}

v1::LockEvent& EventFor(int lock, Record& record) {
  auto& event = *record.mutable_event()->mutable_lock();
  event.set_lock(lock);
  return event;
}

Record SetRecord(int lock, const v1::Player& chooser, std::span<const int> digits, Random& random) {
  Record record = RecordBy(chooser);
  EventFor(lock, record).mutable_set()->set_commitment(HideSecret(digits, random, record));
  return record;
}

Record AllowedRecord(int lock, const v1::Player& owner, const Cracker& cracker, int attempts) {
  Record record = RecordBy(owner);
  auto& allowed = *EventFor(lock, record).mutable_allowed();
  *allowed.mutable_cracker() = cracker.player;
  allowed.set_attempts(attempts);
  return record;
}

}  // namespace parlour::lock
