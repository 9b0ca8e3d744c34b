// The only ways out of a room: what one viewer may see of its state and of its records.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

v1::Room View(const State& state, const std::string& viewer, Time now);

v1::RoomSummary Summary(const State& state);

// A record has at most two encoded: one for its own player, and one for everybody else.
v1::Event Project(const Record& record, const std::string& viewer);

}  // namespace parlour::room
