#include "server/games/lock/view.h"

#include <algorithm>

#include "common/base/digest.h"

namespace parlour::lock {
namespace {

using Guesses = google::protobuf::RepeatedPtrField<v1::LockGuess>;
using Crackers = google::protobuf::RepeatedPtrField<v1::Cracker>;

void ShowBoard(const Lock& lock, const std::vector<Guess>& board, Guesses& guesses) {
  for (const Guess& guess : board) {
    auto& shown = *guesses.Add();
    *shown.mutable_player() = lock.crackers[guess.cracker].player;
    shown.mutable_digits()->Assign(guess.digits.begin(), guess.digits.end());
    shown.set_opened(guess.opened);
    if (guess.pegs) {
      shown.set_exact(guess.pegs->exact);
      shown.set_misplaced(guess.pegs->misplaced);
    }
  }
}

void ShowCrackers(const Lock& lock, Crackers& crackers) {
  for (const Cracker& cracker : lock.crackers) {
    auto& shown = *crackers.Add();
    *shown.mutable_player() = cracker.player;
    shown.set_attempts(cracker.attempts);
    shown.set_state(cracker.state);
    if (cracker.limit > 0) shown.set_attempts_left(cracker.limit - cracker.attempts);
  }
}

}  // namespace

void ShowLock(const Lock& lock, const std::string& viewer, v1::Lock& shown) {
  shown.set_number(lock.number);
  if (!lock.setter.id().empty()) *shown.mutable_setter() = lock.setter;
  shown.set_digits(lock.shape.digits);
  shown.set_symbols(lock.shape.symbols);
  shown.set_commitment(lock.secret.commitment);
  ShowCrackers(lock, *shown.mutable_crackers());
  ShowBoard(lock, lock.shared_board, *shown.mutable_board());
  if (const Cracker* own = lock.Find(viewer)) {
    ShowBoard(lock, own->board, *shown.mutable_board());
    shown.mutable_keypad()->Assign(own->keypad.begin(), own->keypad.end());
  }
}

void ShowWaiting(const Lock& lock, v1::LockView& view) {
  for (const Cracker& cracker : lock.crackers) {
    const auto same = [&](const v1::Player& player) { return player.id() == cracker.player.id(); };
    if (cracker.state == v1::CRACKER_STATE_FROZEN && std::ranges::none_of(view.waiting(), same)) {
      *view.add_waiting() = cracker.player;
    }
  }
}

void ShowRound(const State& state, const std::string& viewer, const RoundContext& context,
               bool in_play, v1::Room& room) {
  auto& view = *room.mutable_lock();
  for (const Lock& lock : state.locks) ShowLock(lock, viewer, *view.add_locks());
  view.set_lock_count(view.locks_size());
  const Lock* own_lock = state.CrackedBy(viewer);
  if (own_lock != nullptr) view.set_own_lock(own_lock->number);
  if (!in_play) return;

  Deadline clock = state.PhaseDeadline();
  for (const Lock& lock : state.locks) {
    if (lock.Owner(context).id() != viewer) continue;
    if (!lock.secret.chosen()) view.set_task(v1::LOCK_TASK_CHOOSE);
    ShowWaiting(lock, view);
    for (const Cracker& cracker : lock.crackers)
      clock = Earliest(clock, state.FrozenDeadline(cracker));
  }
  const Cracker* on_turn = state.OnTurn();
  if (on_turn != nullptr) {
    *view.mutable_turn() = on_turn->player;
    clock = Earliest(clock, state.TurnDeadline());
  }
  if (own_lock != nullptr && !state.choosing()) {
    const Cracker* own = own_lock->Find(viewer);
    clock = Earliest(clock, state.FrozenDeadline(*own));
    if (own->state == v1::CRACKER_STATE_CRACKING && (!state.takes_turns() || own == on_turn)) {
      view.set_task(v1::LOCK_TASK_CRACK);
    }
  }
  ShowClock(clock, context.now, room);
}

v1::LockReveal Reveal(std::span<const Lock> locks, bool with_guesses) {
  v1::LockReveal reveal;
  for (const Lock& lock : locks) {
    if (!lock.secret.chosen()) continue;
    auto& entry = *reveal.add_locks();
    entry.set_number(lock.number);
    if (!lock.setter.id().empty()) *entry.mutable_setter() = lock.setter;
    entry.mutable_digits()->Assign(lock.secret.values.begin(), lock.secret.values.end());
    entry.set_salt(ToHex(lock.secret.salt));
    entry.set_commitment(lock.secret.commitment);
    ShowCrackers(lock, *entry.mutable_crackers());
    if (!with_guesses) continue;
    ShowBoard(lock, lock.shared_board, *entry.mutable_guesses());
    for (const Cracker& cracker : lock.crackers) {
      ShowBoard(lock, cracker.board, *entry.mutable_guesses());
    }
  }
  return reveal;
}

}  // namespace parlour::lock
