// The menu's "Join" step: lists the rooms that can be found, and asks for a code or an address.
#pragma once

#include <optional>
#include <string>

#include "client/console/api/api_result.h"
#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

// Gives an empty code to go back, and nothing at the end of input. If the player types an address,
// the options name that server from then on.
ApiResult<std::optional<std::string>> AskForRoom(Options& options, Keyboard& keyboard);

}  // namespace parlour::client
