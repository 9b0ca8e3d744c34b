// The steps of rooms that the server makes by itself, for tournaments, training and daily puzzles.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

// Seats the players, of whom the first is the host.
Decision CreateArranged(const PlayerList& players, v1::Event::RoomCreated created);

// Starts the match or closes the room, if either is due.
Records ArrangedSteps(const State& state, Time now);
// Ends any match as it stands, and closes the room. `loser_id`, unless it is empty, forfeits.
Decision StopArranged(State state, const std::string& loser_id, std::string cause);
// When the room gives up waiting for its players.
Deadline WalkoverAt(const State& state);

// What the store keeps the marks of this room's rounds under. Empty if it keeps none.
std::string MarksOwner(const State& state);
std::string DailyMarksOwner(const std::string& date, int game);
inline constexpr const char* kTrainingMarksOwner = "training";

}  // namespace parlour::room
