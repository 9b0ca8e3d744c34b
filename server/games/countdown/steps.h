// The steps of a Countdown round that need no player: dealing, changing phase and ending the round.
#pragma once

#include "server/games/countdown/state.h"

namespace parlour::countdown {

Records NextSteps(const State& state, const RoundContext& context, Random& random);

}  // namespace parlour::countdown
