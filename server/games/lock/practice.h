// A practice room: many locks in play at once, which anyone seated may add to or try.
#pragma once

#include "server/games/game.h"

namespace parlour::lock {

std::unique_ptr<Game> StartPractice(const v1::RoomConfig& config);

}  // namespace parlour::lock
