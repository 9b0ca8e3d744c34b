// Higher or lower: the thinker commits to a number, and the server answers each private guess.
#pragma once

#include "server/games/game.h"

namespace parlour::number {

std::unique_ptr<Game> StartHigherLower(const v1::RoomConfig& config);

}  // namespace parlour::number
