// Finds which saved tokens belong to a server, without showing it any that do not.
#pragma once

#include <string>
#include <vector>

#include "client/console/api/api_client.h"
#include "client/console/api/saved_login.h"

namespace parlour::client {

struct TokensToTry {
  std::vector<std::string> tokens;
  bool server_proves = false;  // Whether it has ProveServer.
};

// A token whose player is known is given only if the server proves that it issued it. That includes
// tokens saved under the same name for other addresses, so a player outlasts a change of address.
ApiResult<TokensToTry> FindTokens(const SavedLogin& here, const ApiClient& api);

}  // namespace parlour::client
