// `parlour join` and `parlour watch`: go into a room that somebody else made.
#pragma once

#include <string>

#include "client/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "client/console/session.h"

namespace parlour::client {

// A login name that is taken gets a number after it. A name that the player chose is refused.
Reply<Ending> JoinRoom(const Options& options, const std::string& code, bool spectate,
                       Keyboard& keyboard);

}  // namespace parlour::client
