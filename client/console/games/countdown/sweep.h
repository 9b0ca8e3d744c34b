// `parlour sweep`: how many of all the television puzzles can be solved. It needs no server.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

Exit RunSweep(bool json);

}  // namespace parlour::client
