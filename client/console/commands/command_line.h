// The commands and flags of `parlour`.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

Exit RunCommandLine(int argc, char** argv);

}  // namespace parlour::client
