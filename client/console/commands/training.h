// `parlour train` and `parlour daily`: playing alone.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddTrainingCommands(CommandTable& commands);

}  // namespace parlour::client
