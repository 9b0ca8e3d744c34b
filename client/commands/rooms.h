// `parlour rooms`: lists the rooms of a server.
#pragma once

#include <span>

#include "client/commands/options.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

Exit RunRooms(const Options& options, bool json);

void PrintRooms(std::span<const v1::RoomSummary> rooms);

}  // namespace parlour::client
