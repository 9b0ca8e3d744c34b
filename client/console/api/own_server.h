// The two servers that the client starts, one for each reach. Each has a folder with its games, a
// file with its address, and a lock that it holds while it runs, which shows the address is
// current.
#pragma once

#include <vector>

#include "client/console/api/api_result.h"
#include "client/console/api/endpoint.h"

namespace parlour::client {

std::vector<Endpoint> RunningOwnServers();

// With `own` filled in, if one of them is at that address.
Endpoint Recognised(Endpoint server);

// A server that has to be started takes this port if it is free, and else any.
ApiResult<Endpoint> FindOrStartOwnServer(Reach reach, int port);

// If this is an own server and it has stopped, tries to start it where it was.
void ReviveOwnServer(const Endpoint& server);

}  // namespace parlour::client
