// What one viewer may see of a room's state and records. Everything sent to clients is built here.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

v1::Room View(const State& state, const std::string& viewer, Time now);

v1::RoomSummary Summary(const State& state);

// A record has at most two projections: one for its own player, and one for everybody else.
v1::Event Project(const Record& record, const std::string& viewer);

}  // namespace parlour::room
