#include "client/link/local_server.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <array>
#include <string>

#include "client/link/link.h"
#include "client/link/server_process.h"

namespace parlour::client {
namespace {

std::vector<Address> NetworkAddresses(int port) {
  std::vector<Address> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return addresses;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    const bool outward = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!outward || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> host{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
              host.data(), host.size());
    addresses.push_back({.host = host.data(), .port = port});
  }
  freeifaddrs(interfaces);
  return addresses;
}

LocalServer ServerOn(int port, Reach reach) {
  LocalServer server{.address = {.host = LocalAddress().host, .port = port}};
  if (reach == Reach::kNetwork) server.network_addresses = NetworkAddresses(port);
  return server;
}

}  // namespace

Reply<LocalServer> FindOrStartLocalServer(Reach reach) {
  if (Link(LocalAddress()).Answers()) {
    // Only a server that listens on every interface answers at a second loopback address.
    if (Link({.host = "127.0.0.2"}).Answers()) return ServerOn(kDefaultPort, Reach::kNetwork);
    if (reach == Reach::kThisComputer) return ServerOn(kDefaultPort, reach);
  }
  const std::string host = reach == Reach::kNetwork ? "0.0.0.0" : LocalAddress().host;
  auto port = StartServerProcess({.host = host});
  if (!port) port = StartServerProcess({.host = host, .port = 0});  // The usual one may be taken.
  PARLOUR_TRY(port);
  return ServerOn(*port, reach);
}

}  // namespace parlour::client
