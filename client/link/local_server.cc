#include "client/link/local_server.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <string>

#include "client/link/link.h"
#include "client/link/own_server.h"
#include "common/base/text.h"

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

LocalServer ServerAt(const Endpoint& endpoint, Reach reach) {
  LocalServer server{.endpoint = endpoint};
  if (reach == Reach::kNetwork) server.network_addresses = NetworkAddresses(endpoint.address.port);
  return server;
}

bool ListsRoom(const Endpoint& server, const std::string& code) {
  const auto rooms = Link(server).ListRooms();
  return rooms && std::ranges::any_of(*rooms, [&](const v1::RoomSummary& room) {
           return Folded(room.code()) == Folded(code);
         });
}

}  // namespace

Reply<LocalServer> FindOrStartLocalServer(Reach reach) {
  if (Link({.address = LocalAddress()}).Answers()) {
    const Endpoint usual = Recognised({.address = LocalAddress()});
    // Only a server that listens on every interface answers at a second loopback address.
    if (Link({.address = {.host = "127.0.0.2"}}).Answers()) return ServerAt(usual, Reach::kNetwork);
    if (reach == Reach::kThisComputer) return ServerAt(usual, reach);
  }
  const auto own = FindOrStartOwnServer(reach, kDefaultPort);
  PARLOUR_TRY(own);
  return ServerAt(*own, reach);
}

Endpoint FindLocalServer(const std::string& code) {
  Endpoint usual = Recognised({.address = LocalAddress()});
  std::vector<Endpoint> running = RunningOwnServers();
  std::erase_if(running, [&](const Endpoint& own) { return own.own == usual.own; });
  if (running.empty()) return usual;
  if (Link(usual).Answers()) running.insert(running.begin(), usual);
  const auto holder = std::ranges::find_if(
      running, [&](const Endpoint& server) { return !code.empty() && ListsRoom(server, code); });
  return holder == running.end() ? running.front() : *holder;
}

}  // namespace parlour::client
