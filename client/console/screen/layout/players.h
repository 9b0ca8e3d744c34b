// Who is in the room, their scores, and how far they have got in the round.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "client/console/session/room_state.h"

namespace parlour::client::screen {

// The list at the side of the screen. With more players it uses more columns and shows less detail.
// It is never wider than the space.
Block PlayerList(const RoomState& state, Space space);

}  // namespace parlour::client::screen
