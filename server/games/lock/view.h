// What a viewer may see of a lock round, during it and after it.
#pragma once

#include "server/games/lock/state.h"

namespace parlour::lock {

void ShowRound(const State& state, const std::string& viewer, const Table& table, bool in_play,
               v1::Room& room);

v1::LockReveal Reveal(const State& state);

}  // namespace parlour::lock
