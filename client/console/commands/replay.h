// `parlour replay`: steps through a finished match, or exports its results.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddReplayCommand(CommandTable& commands);

}  // namespace parlour::client
