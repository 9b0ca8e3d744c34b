#include "common/platform/interfaces.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <array>
#include <memory>

namespace parlour::platform {
namespace {

const in_addr& Ipv4Of(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr;
}

Interface InterfaceOf(const ifaddrs& entry) {
  std::array<char, INET_ADDRSTRLEN> host{};
  inet_ntop(AF_INET, &Ipv4Of(entry.ifa_addr), host.data(), host.size());
  const std::uint32_t netmask = ntohl(Ipv4Of(entry.ifa_netmask).s_addr);
  // A subnet of one or two addresses has none to spare for broadcasts.
  return {.host = host.data(),
          .address = ntohl(Ipv4Of(entry.ifa_addr).s_addr),
          .netmask = netmask,
          .broadcasts = (entry.ifa_flags & IFF_BROADCAST) != 0 && ~netmask > 1};
}

}  // namespace

std::vector<Interface> Interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, &freeifaddrs);
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool outward = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (outward && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
      interfaces.push_back(InterfaceOf(*entry));
    }
  }
  return interfaces;
}

}  // namespace parlour::platform
