// What the server's owner can do to a room. Each gives no records if there is nothing to do.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

// Gives the player this name if the room has ever known them, or a generated one if it is taken.
Decision ImposeName(const State& state, v1::Player player, Random& random);
// Takes the player out of the room, and hides their name and chat.
Decision Forget(const State& state, const std::string& player_id);
Decision Notice(const std::string& text);

}  // namespace parlour::room
