// `parlour web`: runs a server for the network, and opens its page in a browser.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

// Returns at Ctrl-C. The server goes on until it has been idle for a while.
Exit RunWeb(const Options& options);

// The same for a double-click on Windows. If the server runs already, it only opens the page.
Exit RunWebInOwnWindow();

}  // namespace parlour::client
