// The steps of a room that need no player: rounds, the end of a match, a new host, closing.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

// What is due now. Apply it and ask again, until nothing is.
Records NextSteps(const State& state, Time now, Random& random);

// When something will be due if nobody acts.
Deadline NextStepAt(const State& state);

Record NextRound(const State& state);
Record RoundAsItStands(const State& state);

// Ends a round in play first, so that its commitments are opened.
Records Closing(const State& state, std::string cause);

}  // namespace parlour::room
