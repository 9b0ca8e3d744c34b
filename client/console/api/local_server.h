// The server on this computer, for a player who has named none.
#pragma once

#include <vector>

#include "client/console/api/api_result.h"
#include "client/console/api/endpoint.h"

namespace parlour::client {

struct LocalServer {
  Endpoint endpoint;
  std::vector<Address> network_addresses;  // Where other computers find it, if they can.
};

// Finds a server with at least this reach, or starts one. That one outlives this process and
// stops once nobody uses it, so call this just before making a room.
ApiResult<LocalServer> FindOrStartLocalServer(Reach reach);

// Where others can call a server that we call at this address. There is at least one.
std::vector<Address> AddressesForOthers(const Address& server);

// Where servers on this computer may be: the default port, and then any own server that runs.
std::vector<Endpoint> LocalEndpoints();

// Whether a server on this computer has the port on all of its addresses.
bool ServesEveryInterface(int port);

}  // namespace parlour::client
