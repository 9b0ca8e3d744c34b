// Fills in, checks and changes a room's options.
#pragma once

#include "parlour/v1/room_service.pb.h"
#include "server/games/game.h"

namespace parlour::room {

// Fills in the defaults of a config, or refuses it.
Result<v1::RoomConfig> ResolveConfig(v1::RoomConfig config);

// The config without its seed and puzzles.
v1::RoomConfig ShownConfig(v1::RoomConfig config);

// Moves the seed and the puzzles from a config to the hidden part of the record that carries it.
void HideSecretOptions(v1::RoomConfig& config, Record& record);
// Puts them back.
v1::RoomConfig WholeConfig(v1::RoomConfig shown, const Record& record);

// The resolved config that a request asks for, in a room whose config is `current`.
Result<v1::RoomConfig> UpdatedConfig(const v1::RoomConfig& current,
                                     const v1::UpdateRoomRequest& request);

}  // namespace parlour::room
