// How a match starts without its host's word: a quick match, and a rematch that all have asked for.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

// `starter` is empty when the room acts by itself.
Record NextMatch(const State& state, const v1::Player& starter);

// When a quick match starts. It has no such time until two players are present.
Deadline QuickMatchStartsAt(const State& state);

Result<Decision> AskForRematch(const State& state, const v1::Player& player,
                               const v1::AskForRematchRequest& request);

// The start of either kind of match, if it is due.
Records StartIfAgreed(const State& state, Time now);

}  // namespace parlour::room
