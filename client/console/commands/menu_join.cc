#include "client/console/commands/menu_join.h"

#include <fmt/core.h>

#include "client/console/commands/find.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/rooms.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// Each of these two gives the code of the first room that it shows, if there is one.
std::string ShowNearbyRooms() {
  PrintLines({"", "Looking for games..."});
  const auto servers = FindServers();
  if (servers.empty()) {
    PrintLine("No game was found. Once the host has made a room, press Enter to look again.");
    PrintLine(
        "Or type the address that the host's screen shows after --server, such as 192.168.1.20.");
    PrintLine(WhyTheSearchMayMiss());
  }
  PrintServers(servers);
  for (const NearbyServer& server : servers) {
    if (!server.rooms.empty()) return WaitingFirst(server.rooms).front().code();
  }
  return "";
}

ApiResult<std::string> ShowRoomsOfNamedServer(Options& options, Keyboard& keyboard) {
  const auto rooms = FetchRooms(options, ChosenServer(options), keyboard);
  PARLOUR_TRY(rooms);
  PrintLine("");
  if (rooms->empty()) {
    PrintLine("No room is listed there. A private one can be joined by its code.");
    return std::string();
  }
  PrintRooms(*rooms);
  return WaitingFirst(*rooms).front().code();
}

bool LooksLikeAnAddress(const std::string& typed) {
  return typed.find_first_of(".:") != std::string::npos || Folded(typed) == "localhost";
}

}  // namespace

ApiResult<std::optional<std::string>> AskForRoom(Options& options, Keyboard& keyboard) {
  using Answer = std::optional<std::string>;
  for (;;) {
    const bool named = options.names_server();
    const auto first = named ? ShowRoomsOfNamedServer(options, keyboard) : ShowNearbyRooms();
    PARLOUR_TRY(first);
    const auto typed = AskText(
        keyboard, fmt::format("\nRoom code{}, or q to go back [{}]: ", named ? "" : " or address",
                              first->empty() ? "look again" : *first));
    if (!typed) return Answer();
    if (Folded(*typed) == "q") return Answer("");
    if (typed->empty() && first->empty()) continue;
    if (named || !LooksLikeAnAddress(*typed)) return Answer(typed->empty() ? *first : *typed);
    if (const auto address = ReadAddress(*typed)) {
      options.server = *address;
    } else {
      PrintLine(address.error().message);
    }
  }
}

}  // namespace parlour::client
