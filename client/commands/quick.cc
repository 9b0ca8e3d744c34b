#include "client/commands/quick.h"

#include <string>
#include <vector>

#include "client/commands/locate.h"
#include "client/commands/play.h"
#include "client/commands/saved_games.h"
#include "client/commands/some_server.h"

namespace parlour::client {
namespace {

// Namesakes are never seated together, and a classroom's computers often share one login name.
void DropNamesOfThoseWaiting(std::vector<std::string>& names, const Endpoint& server,
                             const v1::RoomConfig& config) {
  const auto rooms = Link(server).ListRooms();
  if (!rooms) return;
  for (const v1::RoomSummary& room : *rooms) {
    if (room.phase() == v1::ROOM_PHASE_LOBBY && room.config().game_case() == config.game_case() &&
        MemoriesOfRoom(room.code()).empty()) {
      std::erase(names, room.host().name());
    }
  }
}

// Two people who each started a server for the network would never meet.
Reply<Endpoint> MeetingPlace(Options& options, Reach reach, Keyboard& keyboard) {
  if (reach == Reach::kNetwork && !options.names_server()) {
    auto servers = FindServers();
    std::erase_if(servers, [](const NearbyServer& server) {
      return IsLoopback(server.address) || !server.callable();
    });
    if (!servers.empty()) return SettleOn(servers, options, keyboard);
  }
  return SomeServer(options, reach, keyboard);
}

}  // namespace

Reply<Ending> PlayQuickMatch(Options& options, const v1::RoomConfig& config, Keyboard& keyboard,
                             Reach reach) {
  const auto server = MeetingPlace(options, reach, keyboard);
  PARLOUR_TRY(server);
  auto names = NamesToTry(options, *server);
  if (!options.name) DropNamesOfThoseWaiting(names, *server, config);
  auto visitor = SignIn(options, *server, names, keyboard);
  PARLOUR_TRY(visitor);
  const auto room = visitor->link.QuickMatch(config);
  PARLOUR_TRY(room);
  return Play(*visitor, *room, keyboard);
}

}  // namespace parlour::client
