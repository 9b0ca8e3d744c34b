// Runs parlour-server's command line.
#pragma once

namespace parlour {

// Gives the exit status.
int RunServerProgram(int argc, char** argv);

}  // namespace parlour
