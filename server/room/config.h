// Fills in, checks and changes a room's options.
#pragma once

#include "common/base/result.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::room {

// Fills in the defaults of a config, or refuses it.
Result<v1::RoomConfig> ResolveConfig(v1::RoomConfig config);

// The resolved config that a request asks for, in a room whose config is `current`.
Result<v1::RoomConfig> UpdatedConfig(const v1::RoomConfig& current,
                                     const v1::UpdateRoomRequest& request);

}  // namespace parlour::room
