// Magic lists in a room: the thinker answers each list, and the others have one hidden guess each.
#pragma once

#include "server/games/game.h"

namespace parlour::number {

std::unique_ptr<Game> StartLists(const v1::RoomConfig& config);

}  // namespace parlour::number
