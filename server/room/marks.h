// The rows of a mark sheet for one round, in any game.
#pragma once

#include <vector>

#include "server/games/game.h"

namespace parlour::room {

// None for a round that does not count. The time, the room and the match are left to the caller.
std::vector<v1::Mark> MarksOf(const v1::Event::RoundStarted& round, const v1::RoundResult& result);

}  // namespace parlour::room
