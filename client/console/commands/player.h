// `parlour player`: shows or renames your player, or carries it to another device.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddPlayerCommand(CommandTable& commands);

}  // namespace parlour::client
