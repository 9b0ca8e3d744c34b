// How far each player has got in the round, as far as everyone may know.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/console/screen/drawing/block.h"
#include "client/console/session/room_state.h"

namespace parlour::client::screen {

// A sign beside a name, and the word that explains it.
struct Mark {
  Span sign = {" "};
  std::string word;
};

struct Progress {
  Mark mark;
  std::optional<int> tries;
};

using ProgressById = std::map<std::string, Progress>;

// Of those who have a part in the round in play.
ProgressById ProgressOfAll(const RoomState& state);

// Everyone's tries so far, for those who look on.
Block ProgressChart(const RoomState& state, Space space);

}  // namespace parlour::client::screen
