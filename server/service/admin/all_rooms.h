// Runs a command for the server itself in live rooms.
#pragma once

#include "server/service/rooms/live_room.h"

namespace parlour {

// Blocks until every room has stored its change. Gives how many rooms were still open to take it.
Result<int> ActInRooms(Clock& clock, const Directory::Rooms& rooms,
                       const LiveRoom::Command& command);

}  // namespace parlour
