// Finds which saved tokens belong to a server, without showing it any that do not.
#pragma once

#include <string>
#include <vector>

#include "client/console/api/api_client.h"
#include "client/console/api/saved_login.h"

namespace parlour::client {

// Returns the saved tokens that the server proves that it issued. That includes tokens saved under
// the same name for other addresses, so a player outlasts a change of address.
ApiResult<std::vector<std::string>> FindTokens(const SavedLogin& here, const ApiClient& api);

}  // namespace parlour::client
