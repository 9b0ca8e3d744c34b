// The steps of rooms that the server makes by itself, for tournaments, assignments and playing
// alone.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

// Seats the players, of whom the first is the host.
Decision CreateArranged(const PlayerList& players, v1::Event::RoomCreated created);

// Starts the match or closes the room, if either is due.
Records ArrangedSteps(const State& state, Time now);
// Ends any match as it stands, and closes the room. `loser_id`, unless it is empty, forfeits.
Decision StopArranged(State state, const std::string& loser_id, v1::CloseReason reason);
// When the room gives up waiting for its players.
Deadline WalkoverAt(const State& state);

}  // namespace parlour::room
