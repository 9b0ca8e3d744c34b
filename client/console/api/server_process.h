// Starts `parlour-server` in the background.
#pragma once

#include <filesystem>

#include "client/console/api/address.h"
#include "client/console/api/api_result.h"
#include "client/console/api/files.h"

namespace parlour::client {

// Waits until the server is ready, and gives the port that it listens on. It runs in a session of
// its own, logs to a file in the user's state folder, and stops when it has been idle for a while.
// It inherits the lock, which is therefore held for as long as it runs.
ApiResult<int> StartServerProcess(const Address& listen, const std::filesystem::path& data,
                                  const FileLock& lock);

}  // namespace parlour::client
