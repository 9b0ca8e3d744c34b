// How far each of a player's tries at a lock narrowed the search.
#pragma once

#include "client/console/plain/printing.h"
#include "client/console/session/room_state.h"

namespace parlour::client {

bool HasReview(const RoomState& state);
Lines ReviewLines(const RoomState& state);

}  // namespace parlour::client
