#include "client/console/commands/quick.h"

#include <algorithm>

#include "client/console/commands/locate.h"
#include "client/console/commands/play.h"
#include "client/console/commands/some_server.h"

namespace parlour::client {
namespace {

// A server that a console started for this computer alone outlasts the game that it was for.
bool IsLeftOver(const NearbyServer& server) {
  return server.endpoint.own == Reach::kThisComputer &&
         std::ranges::count(server.rooms, v1::ROOM_PHASE_LOBBY, &v1::RoomSummary::phase) == 0;
}

bool HasOnlyLeftOvers() {
  const auto here = ServersHere();
  return !here.empty() && std::ranges::all_of(here, IsLeftOver);
}

// Two people who each started a server for the network would never meet.
ApiResult<Endpoint> MeetingPlace(Options& options, Reach reach, Keyboard& keyboard) {
  if (!options.names_server() && (reach == Reach::kNetwork || HasOnlyLeftOvers())) {
    auto servers = FindServers();
    std::erase_if(servers, [](const NearbyServer& server) {
      return IsLoopback(server.address) || !server.callable();
    });
    if (!servers.empty()) return SettleOn(servers, options, keyboard);
  }
  return SomeServer(options, reach, keyboard);
}

// Namesakes are never seated together, and a classroom's computers often share one login name.
ApiResult<Ending> AskForASeat(const Endpoint& server, Options& options,
                              const v1::RoomConfig& config, Keyboard& keyboard) {
  for (auto names = NamesToTry(options, server);;) {
    auto player = SignIn(options, server, names, keyboard);
    PARLOUR_TRY(player);
    const auto room = player->api.QuickMatch(config);
    if (room) return Play(*player, *room, keyboard);
    if (names.empty() || !room.error().Is(reason::kNameTaken)) return room.error();
  }
}

}  // namespace

ApiResult<Ending> PlayQuickMatch(Options& options, const v1::RoomConfig& config, Keyboard& keyboard,
                                 Reach reach) {
  const auto server = MeetingPlace(options, reach, keyboard);
  PARLOUR_TRY(server);
  for (;;) {
    auto ending = AskForASeat(*server, options, config, keyboard);
    if (ending || !keyboard.is_terminal() || !RefusesName(ending.error())) return ending;
    PrintLine(ending.error().message);
    if (!AskName(options, keyboard)) return Ending::kEndOfInput;
  }
}

}  // namespace parlour::client
