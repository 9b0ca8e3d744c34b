// The end of a Countdown round: the answers, the solutions and the points.
#pragma once

#include "server/games/countdown/state.h"

namespace parlour::countdown {

Record Ending(const State& state);

// What an answer scores at this distance from the target. `level` is 0 for a puzzle that has none.
int PointsFor(int distance, int level);

}  // namespace parlour::countdown
