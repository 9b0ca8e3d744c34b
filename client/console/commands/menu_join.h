// The menu's way into somebody else's room: shows what there is, and takes a code or an address.
#pragma once

#include <optional>
#include <string>

#include "client/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "client/link/reply.h"

namespace parlour::client {

// Gives an empty code to go back, and nothing at the end of input. If the player types an address,
// the options name that server from then on.
Reply<std::optional<std::string>> AskForRoom(Options& options, Keyboard& keyboard);

}  // namespace parlour::client
