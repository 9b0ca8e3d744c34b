// How far each player has got in the round, as far as everyone may know.
#pragma once

#include "client/console/screen/layout/game_parts.h"

namespace parlour::client::screen {

// Covers those who play in the current round.
ProgressById ProgressOfAll(const RoomState& state);

// A chart of everyone's tries so far, for those who are watching.
Block ProgressChart(const RoomState& state, Space space);

}  // namespace parlour::client::screen
