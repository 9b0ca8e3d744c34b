// What a viewer may see of a lock round, during it and after it.
#pragma once

#include "server/games/lock/state.h"

namespace parlour::lock {

void ShowRound(const State& state, const std::string& viewer, const RoundContext& context,
               bool in_play, v1::Room& room);

void ShowLock(const Lock& lock, const std::string& viewer, v1::Lock& shown);

// Adds the crackers whose keypads are frozen, once each.
void ShowWaiting(const Lock& lock, v1::LockView& view);

v1::LockReveal Reveal(std::span<const Lock> locks, bool with_guesses);

}  // namespace parlour::lock
