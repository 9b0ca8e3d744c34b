// `parlour rooms`: lists the rooms of a server.
#pragma once

#include <span>
#include <vector>

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

Exit RunRooms(Options& options, Keyboard& keyboard);

// Signs in only if the server asks for that.
ApiResult<std::vector<v1::RoomSummary>> FetchRooms(Options& options, const Endpoint& server,
                                                   Keyboard& keyboard);

std::vector<v1::RoomSummary> WaitingFirst(const std::vector<v1::RoomSummary>& rooms);

// In that order, and within 80 columns.
void PrintRooms(const std::vector<v1::RoomSummary>& rooms);

}  // namespace parlour::client
