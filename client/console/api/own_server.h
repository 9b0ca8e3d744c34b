// The "own" servers, which the console starts by itself: one for this computer only, and one for
// the network. Each has a folder with its games, a file with its address, and a lock that it holds
// while it runs.
#pragma once

#include <filesystem>
#include <vector>

#include "client/console/api/api_result.h"
#include "client/console/api/endpoint.h"

namespace parlour::client {

std::filesystem::path OwnFolder(Reach reach);
std::vector<Endpoint> RunningOwnServers();

// Fills in `own`, if an own server is at that address.
Endpoint IdentifyOwnServer(Endpoint server);

// A server that has to be started takes this port if it is free, and else any.
ApiResult<Endpoint> FindOrStartOwnServer(Reach reach, int port);

// If a console started this server and it has stopped, tries to restart it on the same port.
void RestartOwnServer(const Endpoint& server);

}  // namespace parlour::client
