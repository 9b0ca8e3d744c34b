// Decides each move of Countdown: the records that it produces, or why it is refused.
#pragma once

#include "server/games/countdown/state.h"

namespace parlour::countdown {

Result<Decision> DecideMove(const State& state, const v1::Player& player,
                            const v1::CountdownMove& move, Random& random);

}  // namespace parlour::countdown
