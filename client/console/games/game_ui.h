// How each game is explained to a player, on any screen. Each game has its own source file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/console/session/room_state.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

struct HelpEntry {
  std::string typed;
  std::string effect;
};

// The configs have their defaults filled in, as those in views do.
struct GameWording {
  // The game and its options in a line.
  std::string (*summary)(const v1::RoomConfig&);
  // Paragraphs.
  std::vector<std::string> (*rules)(const v1::RoomConfig&);
  std::vector<HelpEntry> (*moves)(const v1::RoomConfig&);
  // What the viewer can type in the round in play. Empty if they can only wait.
  std::string (*prompt)(const RoomState&);
};

extern const GameWording kLockWording;
extern const GameWording kNumberWording;
extern const GameWording kCountdownWording;

const GameWording& WordingOf(const v1::RoomConfig& config);

}  // namespace parlour::client
