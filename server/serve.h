// Puts the server's parts together, and runs them until it is told to stop.
#pragma once

#include <functional>

#include "server/config/options.h"

namespace parlour {

using ReadSettings = std::function<Result<ServerOptions, std::string>()>;

// Gives the exit status. `reread` is called at each SIGHUP.
int Serve(const ServerOptions& options, const ReadSettings& reread);

// Logs the message, and gives the exit status of a failure.
inline int Fail(std::string_view message) {
  log::Error(message);
  return 1;
}

}  // namespace parlour
