// The limits on new rooms, and the rooms that the server makes by itself.
#pragma once

#include "server/service/rooms/live_room.h"

namespace parlour {

inline constexpr std::size_t kRoomIdBytes = 7;

Result<> CheckRoomLimit(RoomContext& context);
Refusal TooManySeats(int limit);

// `created` has the room's id, its resolved config and its arrangement. The reply is the room's
// code. If a room with that id is live, it is that one's.
void OpenArrangedRoom(RoomContext& context, const PlayerList& players,
                      v1::Event::RoomCreated created, const Reply<std::string>& reply);

// Makes a seed for a room from a digest.
std::int64_t SeedFrom(std::string_view digest);

}  // namespace parlour
