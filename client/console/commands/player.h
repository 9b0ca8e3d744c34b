// `parlour player`: shows, renames, carries, exports or erases your player.
#pragma once

#include "client/console/api/api_client.h"
#include "client/console/commands/options.h"

namespace parlour::client {

void AddPlayerCommand(CommandTable& commands);

// Tells an organiser who has not yet saved their key how to get it, on standard error. The key
// itself is not printed unasked, because the terminal may be on a projector.
void RemindOfKey(const ApiClient& api);

}  // namespace parlour::client
