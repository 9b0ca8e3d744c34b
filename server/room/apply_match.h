// How the records of a match and its rounds change a room.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

// Ignores any other record.
void ApplyToMatch(State& state, const Record& record);

}  // namespace parlour::room
