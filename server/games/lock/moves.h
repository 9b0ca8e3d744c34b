// Decides each move of the lock game: the records that it produces, or why it is refused.
#pragma once

#include "server/games/lock/state.h"

namespace parlour::lock {

Result<Decision> DecideMove(const State& state, const v1::Player& player, const v1::LockMove& move,
                            const RoundContext& context, Random& random);

// These two are also used by practice rooms. The first refuses a move that has no action, or that
// names a lock which does not exist.
Result<> CheckMoveNamesALock(const State& state, const v1::LockMove& move);
Result<Decision> Allow(const State& state, const v1::Player& player, const v1::LockMove& move,
                       const RoundContext& context);

}  // namespace parlour::lock
