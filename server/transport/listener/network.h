// The address that the server listens on, and the addresses at which others can reach it.
#pragma once

#include <string>
#include <vector>

#include "common/base/result.h"
#include "common/platform/interfaces.h"

namespace parlour {

struct ListenAddress {
  std::string host;  // An IPv6 address keeps its brackets.
  int port = platform::kDefaultPort;

  std::string ToString() const;
};

// Reads HOST:PORT, HOST or :PORT.
Result<ListenAddress, std::string> ReadListenAddress(const std::string& text);

// The address by which this machine can connect to the server: a wildcard becomes loopback.
ListenAddress SeenFromHere(ListenAddress address);

// The hosts that other machines can connect to. There are none for a server on loopback.
std::vector<std::string> ReachableHosts(const ListenAddress& address);

// The IPv4 addresses that `address` resolves to, except loopback. A wildcard gives "0.0.0.0".
std::vector<std::string> OutwardIpv4Hosts(const ListenAddress& address);

}  // namespace parlour
