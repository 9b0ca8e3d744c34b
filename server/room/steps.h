// The steps of a room that need no player: rounds, the end of a match, a new host, closing.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

// The records that are due now. The caller applies them and asks again, until there are none.
Records NextSteps(const State& state, Time now, Random& random);

// When something will be due if nobody acts.
Deadline NextStepAt(const State& state);

// In play time, the end of the wait between rounds or before a quick match.
Deadline WaitEnds(const State& state);

Record NextRound(const State& state);
Record EndRoundEarly(const State& state);
// `ender` is empty when the room acts by itself.
Records EndMatchEarly(State state, const v1::Player& ender);

// Ends a round in play first, so that its secrets are revealed.
Records Closing(const State& state, v1::CloseReason reason);

}  // namespace parlour::room
