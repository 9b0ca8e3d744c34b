// The servers that can be found without an address: on this computer and on its networks.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/console/api/endpoint.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

enum class Access : std::uint8_t {
  kOpen,
  kPassword,
  kTls,          // Not called, because the player must first choose a CA to trust.
  kUnreachable,  // It answered the broadcast, but not a call.
};

struct NearbyServer {
  Endpoint endpoint;  // Loopback if it runs here, so the same saved tokens are always used.
  Address address;    // Where its answer came from, which is what others would type.
  std::string name;   // The host name that it reports. Empty if it answered no broadcast.
  Access access = Access::kOpen;
  bool full = false;  // It has no free connection, so it could not say whether it has a password.
  std::vector<v1::RoomSummary> rooms;  // Only an open server lists them.

  bool here() const { return IsLoopback(endpoint.address); }
  bool callable() const { return access == Access::kOpen || access == Access::kPassword; }
  bool Lists(const std::string& code) const;
};

// The callable servers on this computer. Sends no broadcast.
std::vector<NearbyServer> ServersHere();

// The servers on this computer, and then those that answer a broadcast. Given a code, it stops
// waiting for more once a server lists that room. No server is sent a name, a token, a password or
// the code.
std::vector<NearbyServer> FindServers(const std::string& code = "");

}  // namespace parlour::client
