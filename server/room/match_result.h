// Works out who won a match, and whose ratings it counts for.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

// The record that ends the match as it stands. `early` means that rounds are left unplayed.
Record MatchEnding(const State& state, bool early);

}  // namespace parlour::room
