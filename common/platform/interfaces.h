// The networks that this computer is on.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace parlour::platform {

// The default TCP port for gRPC, and the fixed UDP port for discovery.
inline constexpr int kDefaultPort = 7952;
inline constexpr int kLargestPort = 65'535;

// One IPv4 address of a network interface. Numbers are in host byte order.
struct Interface {
  std::string name;  // As the system shows it, such as "wlan0" or "Wi-Fi".
  std::string host;  // The address, as in "192.168.1.20".
  std::uint32_t address = 0;
  std::uint32_t netmask = 0;
  bool broadcasts = false;  // Whether it supports broadcast. A tunnel does not.

  std::uint32_t broadcast_address() const { return address | ~netmask; }
  bool IsNeighbour(std::uint32_t other) const { return ((other ^ address) & netmask) == 0; }
};

// The interfaces that are up, except loopback. The one by which a phone is likeliest to reach this
// computer comes first.
std::vector<Interface> Interfaces();

// Each system implements this: the same, in any order.
std::vector<Interface> SystemInterfaces();

}  // namespace parlour::platform
