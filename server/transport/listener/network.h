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

// Where this machine reaches a server that listens on the address.
ListenAddress SeenFromHere(ListenAddress address);

// The hosts that other machines can connect to. There are none for a server on loopback.
std::vector<std::string> ReachableHosts(const ListenAddress& address);

// The IPv4 addresses that it stands for, but for loopback. "0.0.0.0" is all of them.
std::vector<std::string> OutwardIpv4Hosts(const ListenAddress& address);

}  // namespace parlour
