// The server's command line.
#pragma once

#include "common/base/result.h"
#include "server/host/limits.h"
#include "server/system/network.h"

namespace parlour {

struct ServerOptions {
  ListenAddress listen;
  int stop_when_idle_seconds = 0;  // 0 for never.
  Limits limits;
};

// Gives the exit status instead when there is nothing to run: after --help, or a mistake that it
// has explained.
Result<ServerOptions, int> ReadOptions(int argc, char** argv);

}  // namespace parlour
