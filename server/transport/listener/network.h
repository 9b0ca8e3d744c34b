// The address that the server listens on, and the addresses at which others can reach it.
#pragma once

#include <string>
#include <vector>

#include "common/base/result.h"
#include "common/platform/address.h"

namespace parlour {

// Reads HOST:PORT, HOST or :PORT.
Result<platform::Address, std::string> ReadListenAddress(const std::string& text);

// The address by which this machine can connect to the server: a wildcard becomes loopback.
platform::Address LocalConnectAddress(platform::Address address);

// The hosts that other machines can connect to. There are none for a server on loopback.
std::vector<std::string> ReachableHosts(const platform::Address& address);

// The IPv4 addresses that `address` resolves to, except loopback. A wildcard gives "0.0.0.0".
std::vector<std::string> ExternalIpv4Hosts(const platform::Address& address);

}  // namespace parlour
