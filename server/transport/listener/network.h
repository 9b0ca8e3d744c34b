// The address that the server listens on, and the addresses at which others can reach it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/platform/address.h"
#include "common/result/result.h"

namespace parlour {

// Reads HOST:PORT, HOST or :PORT.
Result<platform::Address, std::string> ReadListenAddress(const std::string& text);

// The address by which this machine can connect to the server: a wildcard becomes loopback.
platform::Address LocalConnectAddress(platform::Address address);

// The hosts that other machines can connect to. There are none for a server on loopback.
std::vector<std::string> ReachableHosts(const platform::Address& address);

// The IPv4 addresses that `address` resolves to, except loopback. A wildcard gives "0.0.0.0".
std::vector<std::string> ExternalIpv4Hosts(const platform::Address& address);

bool IsLoopback(const std::string& host);

// Whether this IP address is neither loopback nor one of this computer's own.
bool IsAnotherDevice(const std::string& address);

// Whether a client at `peer` that connected to `typed`, a HOST:PORT, can only have reached the
// server that listens at `listen`. `names` are further names of this computer.
bool IsOwnAddress(const platform::Address& listen, const std::vector<std::string>& names,
                  const std::string& typed, const std::string& peer);

// This computer's name, and the same in the domain .local.
std::vector<std::string> MachineNames();

// An IP address in the one form that limits count it under: ::ffff:10.0.0.7 becomes 10.0.0.7.
// Nothing if the text is not an IP address.
std::optional<std::string> CanonicalIp(const std::string& text);

// The canonical address of a socket's peer, or an empty string if it has disconnected.
std::string PeerAddress(int socket);

// The peer's address, or if that is one of the trusted `proxies`, the one that it forwards in the
// header X-Forwarded-For.
std::string ClientAddress(std::string peer, std::string_view forwarded,
                          const std::vector<std::string>& proxies);

}  // namespace parlour
