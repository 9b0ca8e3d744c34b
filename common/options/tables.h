// Each game's table of options and presets. The server applies and serves the tables, and the
// console's --help quotes them.
#pragma once

#include "common/options/rules.h"

namespace parlour::options {

inline constexpr int kLongestWaitSeconds = 24 * 60 * 60;
inline constexpr int kMostTeams = 8;
inline constexpr int kMostLevel = 10;

struct Table {
  std::vector<Rule> rules;
  std::vector<v1::Preset> presets;  // At most four. The first is for two people head to head.
  std::vector<Rule>
      one_device;  // Applied after `rules`, when the players take turns at one device.
};

Table LockTable();
Table NumberTable();
Table CountdownTable();

// `config` is a RoomConfig in Protobuf's text format. The presets family, class and club also get
// what they have in every game.
v1::Preset MakePreset(const std::string& name, const std::string& config);

// The game's table, with the rules of the options that every room has. A tournament's has only the
// presets that it allows.
const Table& TableOf(int game, bool tournament = false);

// Null if the game has no preset of this name.
const v1::Preset* FindPreset(int game, std::string_view name);

// The game with the options of its first preset, and none of the room's. Clients use it for quick
// matches.
v1::RoomConfig HeadToHead(int game);

// A table as the API serves it.
v1::GameOptions AsMessage(int game, bool tournament);

}  // namespace parlour::options
