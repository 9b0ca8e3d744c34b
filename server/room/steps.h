// The steps of a room that need no player: rounds, the end of a match, a new host, closing.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

// What is due now. Apply it and ask again, until nothing is.
Records NextSteps(const State& state, Time now, Random& random);

// When something will be due if nobody acts.
Deadline NextStepAt(const State& state);

// In play time, the end of the wait between rounds or before a quick match.
Deadline WaitEnds(const State& state);

bool IsPersonHere(const Seat& seat);

// An empty player stands for the room itself.
Record NextMatch(const State& state, const v1::Player& starter);
Record NextRound(const State& state);
Record RoundAsItStands(const State& state);
Records MatchAsItStands(State state, const v1::Player& ender);

// Ends a round in play first, so that its commitments are opened.
Records Closing(const State& state, std::string cause);

}  // namespace parlour::room
