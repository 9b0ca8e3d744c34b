// Connects to a server as its owner.
#pragma once

#include <filesystem>
#include <optional>

#include "client/console/api/api_client.h"

namespace parlour::client {

// With no server named, it uses only one on this computer, because any computer can answer a search
// and would then get the token. With no folder, it uses that server's usual one.
ApiResult<ApiClient> ConnectAsAdmin(std::optional<Endpoint> server, std::filesystem::path data);

}  // namespace parlour::client
