// `parlour player`: shows, renames, carries, exports or erases your player.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddPlayerCommand(CommandTable& commands);

}  // namespace parlour::client
