// The server on this computer, for a player who has named none.
#pragma once

#include <cstdint>
#include <vector>

#include "client/link/address.h"
#include "client/link/reply.h"

namespace parlour::client {

enum class Reach : std::uint8_t { kThisComputer, kNetwork };

struct LocalServer {
  Address address;
  std::vector<Address> network_addresses;  // Where other computers find it, if they can.
};

// Finds a server with at least this reach on the default port, or starts one. That one outlives
// this process and stops once nobody uses it, so call this just before making a room.
Reply<LocalServer> FindOrStartLocalServer(Reach reach);

}  // namespace parlour::client
