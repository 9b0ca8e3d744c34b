// `parlour` with no command: leads someone who knows nothing into a game.
#pragma once

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

Exit RunMenu(const Options& options, Keyboard& keyboard);

}  // namespace parlour::client
