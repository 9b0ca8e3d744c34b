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

// Finds or starts a server on this computer. With kNetwork, it must accept other computers too. A
// server started here outlives this process and stops when idle, so call this just before making a
// room.
ApiResult<LocalServer> FindOrStartLocalServer(Reach reach);

// The addresses at which other players can reach this server. There is at least one.
std::vector<Address> AddressesForOthers(const Address& server);

// Where servers on this computer may be: the default port, and then any own server that runs.
std::vector<Endpoint> LocalEndpoints();

// Whether a server listens on this port on all of this computer's interfaces.
bool ServesEveryInterface(int port);

}  // namespace parlour::client
