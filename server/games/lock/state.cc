#include "server/games/lock/state.h"

#include <algorithm>

namespace parlour::lock {
namespace {

constexpr int kAllowSeconds = 20;

std::size_t IndexOf(const Lock& lock, const v1::Player& player) {
  return static_cast<std::size_t>(lock.Find(player.id()) - lock.crackers.data());
}

void ApplyAdded(State& state, const v1::Event& event) {
  Lock& lock = state.locks.emplace_back();
  lock.number = event.lock().lock();
  lock.setter = event.player();
  for (const auto& player : event.lock().added().crackers()) {
    lock.crackers.push_back({.player = player, .limit = state.options().attempt_limit()});
  }
  ++state.unset_locks;
}

void ApplyTried(State& state, Lock& lock, const Record& record, Time now) {
  const auto& tried = record.event().lock().tried();
  const auto& seen =
      tried.has_guess() ? tried.guess() : record.hidden().own().lock().tried().guess();
  Guess guess{.cracker = IndexOf(lock, record.event().player()),
              .digits = {seen.digits().begin(), seen.digits().end()},
              .opened = tried.opened()};
  if (seen.has_exact()) guess.pegs = Pegs{seen.exact(), seen.misplaced()};

  Cracker& cracker = lock.crackers[guess.cracker];
  AddToBoard(state.takes_turns() ? lock.shared_board : cracker.board, std::move(guess));
  cracker.attempts = tried.attempts();
  if (!tried.from_keypad()) cracker.keypad.clear();
  if (tried.opened()) cracker.state = v1::CRACKER_STATE_OPENED;
  if (tried.frozen()) {
    cracker.state = v1::CRACKER_STATE_FROZEN;
    cracker.frozen_at = now;
  }
  state.turn_began.reset();
}

void ApplyAllowed(Lock& lock, const v1::LockEvent::Allowed& allowed) {
  Cracker& cracker = lock.crackers[IndexOf(lock, allowed.cracker())];
  cracker.limit = cracker.attempts + allowed.attempts();
  cracker.state = allowed.attempts() > 0 ? v1::CRACKER_STATE_CRACKING : v1::CRACKER_STATE_OUT;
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

Deadline State::PhaseDeadline() const {
  return DeadlineIn(config, phase_began,
                    choosing() ? options().choose_seconds() : options().crack_seconds());
}

Deadline State::TurnDeadline() const {
  if (!turn_began) return std::nullopt;
  return DeadlineIn(config, *turn_began, options().turn_seconds());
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
      lock.crackers[IndexOf(lock, event.player())].keypad.assign(keypad.begin(), keypad.end());
      break;
    }
    case v1::LockEvent::kTried:
      ApplyTried(*this, lock, record, now);
      break;
    case v1::LockEvent::kAllowed:
      ApplyAllowed(lock, event.lock().allowed());
      break;
    case v1::LockEvent::kGaveUp:
      lock.crackers[IndexOf(lock, event.player())].state = v1::CRACKER_STATE_OUT;
      break;
    case v1::LockEvent::kTurn:
      turn = IndexOf(lock, event.player());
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
