// Parses the command line, explains any mistake in it, and runs the command.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

Exit RunCommandLine(int argc, char** argv);

}  // namespace parlour::client
