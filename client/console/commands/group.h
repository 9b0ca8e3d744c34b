// `parlour group`: runs a class or a club.
#pragma once

#include <string>

#include "client/console/api/api_client.h"
#include "client/console/commands/options.h"

namespace parlour::client {

void AddGroupCommand(CommandTable& commands);

// The id of the player's group of this name or id.
ApiResult<std::string> FindGroupId(const ApiClient& api, const std::string& name);

}  // namespace parlour::client
