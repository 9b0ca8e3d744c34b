#include "server/games/lock/view.h"

#include <algorithm>

#include "common/crypto/digest.h"

namespace parlour::lock {
namespace {

using Crackers = google::protobuf::RepeatedPtrField<v1::Cracker>;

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

SharedView LocksForAll(std::span<const Lock> locks, const v1::LockView& view) {
  SharedView shared{.fields = view.SerializeAsString()};
  for (const Lock& lock : locks) {
    v1::Lock shown;
    shown.set_number(lock.number);
    if (!lock.setter.id().empty()) *shown.mutable_setter() = lock.setter;
    shown.set_digits(lock.shape.digits);
    shown.set_symbols(lock.shape.symbols);
    shown.set_commitment(lock.secret.commitment);
    ShowCrackers(lock, *shown.mutable_crackers());
    shared.entries.push_back(shown.SerializeAsString());
  }
  return shared;
}

void AppendLocksFor(const std::string& viewer, bool cracks, std::span<const Lock> locks,
                    const SharedView& shared, std::string& fields) {
  for (std::size_t index = 0; index < locks.size(); ++index) {
    const Cracker* own = locks[index].Find(viewer);
    std::string rest;
    if (own != nullptr) {
      v1::Lock shown;
      shown.mutable_keypad()->Assign(own->keypad.begin(), own->keypad.end());
      shown.mutable_ruled_out()->Assign(own->ruled_out.begin(), own->ruled_out.end());
      AppendFields(shown, rest);
    } else if (!cracks && !viewer.empty() && locks[index].setter.id() == viewer) {
      for (const Cracker& cracker : locks[index].crackers)
        cracker.board.AppendAsWatched(locks[index].crackers.size(), rest);
    }
    AppendMessageField(v1::LockView::kLocksFieldNumber,
                       {shared.entries[index], locks[index].shared_board.bytes(),
                        own != nullptr ? own->board.bytes() : std::string_view(), rest},
                       fields);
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

SharedView RoundForAll(const State& state, bool in_play) {
  v1::LockView view;
  view.set_lock_count(static_cast<int>(state.locks.size()));
  if (const Cracker* on_turn = state.OnTurn(); in_play && on_turn != nullptr)
    *view.mutable_turn() = on_turn->player;
  return LocksForAll(state.locks, view);
}

Deadline RoundFor(const State& state, const std::string& viewer, const SharedView& shared,
                  const RoundContext& context, bool in_play, std::string& fields) {
  const Lock* own_lock = state.CrackedBy(viewer);
  AppendLocksFor(viewer, own_lock != nullptr, state.locks, shared, fields);
  v1::LockView view;
  if (own_lock != nullptr) view.set_own_lock(own_lock->number);
  if (!in_play) {
    AppendFields(view, fields);
    return std::nullopt;
  }

  Deadline clock = state.PhaseWait().For(viewer);
  Deadline to_unfreeze;
  for (const Lock& lock : state.locks) {
    if (lock.Owner(context).id() != viewer) continue;
    if (!lock.secret.chosen()) view.set_task(v1::LOCK_TASK_CHOOSE);
    ShowWaiting(lock, view);
    for (const Cracker& cracker : lock.crackers)
      to_unfreeze = Earliest(to_unfreeze, state.FrozenDeadline(cracker));
  }
  const Cracker* on_turn = state.OnTurn();
  if (on_turn != nullptr) clock = Earliest(clock, state.TurnDeadline());
  if (own_lock != nullptr && !state.choosing()) {
    const Cracker* own = own_lock->Find(viewer);
    clock = Earliest(clock, state.FrozenDeadline(*own));
    if (own->state == v1::CRACKER_STATE_CRACKING && (!state.takes_turns() || own == on_turn)) {
      view.set_task(v1::LOCK_TASK_CRACK);
    }
  }
  AppendFields(view, fields);
  // In a duel, a setter who is still cracking keeps their own clock while a rival is frozen.
  return view.task() == v1::LOCK_TASK_CRACK ? clock : Earliest(clock, to_unfreeze);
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
    for (int at = 0; at < entry.crackers_size(); ++at) {
      const Cracker& cracker = lock.crackers[at];
      if (cracker.attempts > 0)
        entry.mutable_crackers(at)->set_time_ms(static_cast<int>(cracker.tried_after.count()));
    }
    lock.shared_board.AppendTo(*entry.mutable_guesses());
    for (const Cracker& cracker : lock.crackers) cracker.board.AppendTo(*entry.mutable_guesses());
  }
  return reveal;
}

}  // namespace parlour::lock
