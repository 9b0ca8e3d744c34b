// The steps of a lock round that need no player: giving out roles, time-outs, turns and the end.
#pragma once

#include "server/games/lock/state.h"

namespace parlour::lock {

Records NextSteps(const State& state, const RoundContext& context, Random& random);
PlayerList AwaitedIn(const State& state, const RoundContext& context);
Deadline NextStepAt(const State& state);
Record Ending(const State& state);

}  // namespace parlour::lock
