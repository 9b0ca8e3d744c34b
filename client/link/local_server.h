// The server on this computer, for a player who has named none.
#pragma once

#include <string>
#include <vector>

#include "client/link/endpoint.h"
#include "client/link/reply.h"

namespace parlour::client {

struct LocalServer {
  Endpoint endpoint;
  std::vector<Address> network_addresses;  // Where other computers find it, if they can.
};

// Finds a server with at least this reach, or starts one. That one outlives this process and
// stops once nobody uses it, so call this just before making a room.
Reply<LocalServer> FindOrStartLocalServer(Reach reach);

// Starts none. Of several it prefers one that lists the room, and then that on the default port,
// which is also the answer when none runs.
Endpoint FindLocalServer(const std::string& code = "");

}  // namespace parlour::client
