#include "client/console/commands/quick.h"

#include <algorithm>

#include "client/console/commands/command_table.h"
#include "client/console/commands/game_flags.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/play.h"
#include "client/console/plain/printing.h"

namespace parlour::client {
namespace {

// A server that a console started for an earlier game on this computer, where nobody is waiting.
bool IsIdleOwnServer(const NearbyServer& server) {
  return server.endpoint.own == Reach::kThisComputer &&
         std::ranges::count(server.rooms, v1::ROOM_PHASE_LOBBY, &v1::RoomSummary::phase) == 0;
}

bool HasOnlyIdleOwnServers() {
  const auto here = ServersHere();
  return !here.empty() && std::ranges::all_of(here, IsIdleOwnServer);
}

// Prefers another computer's server, because two people who each used their own would never meet.
ApiResult<Endpoint> QuickMatchServer(const Options& options, Keyboard& keyboard) {
  if (!options.names_server() && (options.reach == Reach::kNetwork || HasOnlyIdleOwnServers())) {
    auto servers = FindServers();
    std::erase_if(servers, [](const NearbyServer& server) {
      return IsLoopback(server.address) || !server.callable();
    });
    if (!servers.empty()) return PickServer(servers, keyboard);
  }
  return LocateOrStartServer(options, keyboard);
}

}  // namespace

void AddQuickCommand(CommandTable& commands) {
  auto& config = commands.NewArguments<v1::RoomConfig>();
  const auto run = [&config](Options& options, Keyboard& keyboard) {
    if (config.game_case() == v1::RoomConfig::GAME_NOT_SET) return PrintNoGameError("quick");
    return ExitAfter(PlayQuickMatch(options, config, keyboard));
  };
  CLI::App& app = commands.Add({"quick", "Play whoever else is waiting for the same game"}, run);
  commands.AddLanFlag(app, "Use a server on the network, or start one there");
  AddGames(app, config);
}

ApiResult<Ending> PlayQuickMatch(Options& options, const v1::RoomConfig& config,
                                 Keyboard& keyboard) {
  const auto server = QuickMatchServer(options, keyboard);
  PARLOUR_TRY(server);
  for (SignIn sign_in(options, *server, keyboard);;) {
    auto player = sign_in.Next();
    const auto room = player ? player->api.QuickMatch(config) : player.error();
    if (room) return Play(*player, *room, keyboard);
    if (sign_in.HasAnotherName(room.error())) continue;
    if (!keyboard.is_terminal() || !RefusesName(room.error())) return room.error();
    PrintLine(room.error().message);
    if (!AskName(options, keyboard)) return Ending::kEndOfInput;
    sign_in.Restart();
  }
}

}  // namespace parlour::client
