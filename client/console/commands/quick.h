// `parlour quick`: plays whoever else is waiting for the same game.
#pragma once

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "client/console/session/session.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

void AddQuickCommand(CommandTable& commands);

// If no server is named and none answers, it starts one on this computer.
ApiResult<Ending> PlayQuickMatch(Options& options, const v1::RoomConfig& config,
                                 Keyboard& keyboard);

}  // namespace parlour::client
