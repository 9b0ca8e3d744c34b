// Starts `parlour-server` in the background.
#pragma once

#include "client/link/address.h"
#include "client/link/reply.h"

namespace parlour::client {

// Waits until the server is ready, and gives the port that it listens on. It runs in a session of
// its own, logs to a file in the user's state folder, and stops when it has been idle for a while.
Reply<int> StartServerProcess(const Address& listen);

}  // namespace parlour::client
