// `parlour` with no command: a menu that leads a new player into a game.
#pragma once

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

Exit RunMenu(const Options& options, Keyboard& keyboard);

}  // namespace parlour::client
