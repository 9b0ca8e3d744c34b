// `parlour puzzles`: prints Countdown puzzles of one level. It needs no server.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddPuzzles(CommandTable& commands);

}  // namespace parlour::client
