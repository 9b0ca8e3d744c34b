#include "client/console/commands/find.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "client/console/commands/api_json.h"
#include "client/console/commands/rooms.h"
#include "client/console/plain/printing.h"
#include "common/platform/discovery.h"
#include "common/platform/interfaces.h"

namespace parlour::client {
namespace {

std::string_view AccessName(Access access) {
  switch (access) {
    case Access::kOpen:
      return "open";
    case Access::kPassword:
      return "password";
    case Access::kTls:
      return "tls";
    case Access::kUnreachable:
      break;
  }
  return "unreachable";
}

Json ServerAsJson(const NearbyServer& server) {
  Json rooms = Json::array();
  for (const v1::RoomSummary& room : server.rooms) rooms.push_back(ApiJson(room));
  return {{"address", FormatAddress(server.address)},
          {"name", server.name},
          {"access", AccessName(server.access)},
          {"rooms", rooms}};
}

std::string WhyNoRooms(const NearbyServer& server) {
  if (server.full) return "It is full. Try again later.";
  if (server.access == Access::kOpen) return "It lists no rooms.";
  if (server.access != Access::kPassword) return WhyNotCallable(server);
  return "It has a password, so it lists no rooms. Join one by its code.";
}

}  // namespace

Exit RunFind(const Options& options) {
  if (options.names_server()) {
    return PrintError(
        "find searches the network, so it does not go with --server, --tls, --tls-ca, "
        "PARLOUR_SERVER or PARLOUR_TLS_CA. To list one server's rooms, use: parlour rooms",
        Exit::kWrongUsage);
  }
  const auto servers = FindServers();
  if (servers.empty()) return PrintError(NothingAnswered());
  if (options.json) {
    for (const NearbyServer& server : servers) PrintJson(ServerAsJson(server));
    return Exit::kDone;
  }
  PrintServers(servers);
  const auto busy =
      std::ranges::find_if(servers, [](const auto& server) { return !server.rooms.empty(); });
  PrintLines({"", "Join a room with:",
              "  parlour join " +
                  (busy == servers.end() ? "CODE" : WaitingFirst(busy->rooms).front().code())});
  return Exit::kDone;
}

void PrintServers(std::span<const NearbyServer> servers) {
  for (const NearbyServer& server : servers) {
    if (&server != servers.data()) PrintLine("");
    PrintLine(fmt::format("On {}:", ServerTitle(server)));
    if (server.rooms.empty()) {
      PrintLine(WhyNoRooms(server));
    } else {
      PrintRooms(server.rooms);
    }
  }
}

std::string ServerTitle(const NearbyServer& server) {
  const std::string address = FormatAddress(server.address);
  if (server.here()) return fmt::format("this computer ({})", address);
  return server.name.empty() ? address : fmt::format("{} ({})", server.name, address);
}

std::string WhyNotCallable(const NearbyServer& server) {
  if (server.access == Access::kTls) {
    return fmt::format(
        "It uses TLS. Ask its owner for the certificate, and add: --server {} --tls-ca FILE",
        FormatAddress(server.address));
  }
  if (server.access != Access::kUnreachable) return "";
  return fmt::format(
      "It answers the search but takes no connection. Its firewall must let in TCP port {}.",
      server.address.port);
}

std::string WhyTheSearchMayMiss() {
  if (platform::DiscoveryIsOff()) {
    return fmt::format("The network was not searched, because {} is set.",
                       platform::kNoDiscoveryVariable);
  }
  if (platform::Interfaces().empty()) return "This computer is not on any network now.";
  return fmt::format("A firewall on either computer must let TCP and UDP port {} through.",
                     platform::kDefaultPort);
}

std::string WaysToConnect() {
  return "To connect by address, add --server HOST[:PORT].\n" + WhyTheSearchMayMiss();
}

std::string NothingAnswered() {
  return "No Parlour server answered. To start one that others can find: parlour host GAME "
         "--lan\n" +
         WaysToConnect();
}

}  // namespace parlour::client
