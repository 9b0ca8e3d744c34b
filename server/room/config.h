// Fills in, checks and changes a room's options.
#pragma once

#include "common/lists/puzzle_lists.h"
#include "parlour/v1/room_service.pb.h"
#include "server/games/game.h"

namespace parlour::room {

Result<std::string> CleanTitle(const std::string& typed);

// How many of the host's own puzzles the config holds. One that is shown holds none.
int CountPuzzles(const v1::RoomConfig& config);
// The config with only some of those puzzles. `first` counts from 0.
v1::RoomConfig WithPuzzles(v1::RoomConfig config, int first, int count);

// Fills in the defaults of a config, or refuses it.
Result<v1::RoomConfig> ResolveConfig(v1::RoomConfig config, bool tournament = false);

// The config without its seed and puzzles.
v1::RoomConfig ShownConfig(v1::RoomConfig config);

// Moves the seed and the puzzles from a config to the hidden part of the record that carries the
// config.
void HideSecretOptions(v1::RoomConfig& config, Record& record);
// The config with the seed and the puzzles that the record hides.
v1::RoomConfig WholeConfig(v1::RoomConfig shown, const Record& record);

// What the host chose, from the record that makes a room or changes its config. Releases
// before 2.0.0 stored only the resolved config, so there every option counts as chosen.
v1::AskedOptions AskedIn(const Record& record, const v1::RoomConfig& shown);

struct Options {
  v1::AskedOptions asked;
  v1::RoomConfig resolved;  // With the seed and the puzzles.
};

Result<Options> NewOptions(const v1::CreateRoomRequest& request);
Result<Options> UpdatedOptions(const Options& current, const v1::UpdateRoomRequest& request);

}  // namespace parlour::room
