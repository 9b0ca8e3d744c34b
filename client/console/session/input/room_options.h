// A room's options by the names that people type, which are those of the flags of `host`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

struct RoomOption {
  std::string name;     // "attempt-limit"
  std::string value;    // "12", "on", "higher-lower" or "default"
  std::string choices;  // "race|duel|turns", and empty for a number.
};

// The game's options, and then those that every game has.
std::vector<RoomOption> OptionsOf(const v1::RoomConfig& config);

// "lock", "number" and "countdown".
std::vector<std::string> GameNames();

// Reads changes such as "digits 5 distinct", "--mode=duel" or "tv" into a view's config. A default
// that was filled in follows the change, and an old option that the change rules out is dropped.
Result<v1::RoomConfig> WithOptions(const v1::RoomConfig& current, std::string_view typed);

// Reads a game's name and any options after it. Those that every game has are kept.
Result<v1::RoomConfig> WithGame(const v1::RoomConfig& current, std::string_view typed);

}  // namespace parlour::client
