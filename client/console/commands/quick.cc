#include "client/console/commands/quick.h"

#include <algorithm>
#include <tuple>

#include "client/console/commands/command_table.h"
#include "client/console/commands/find.h"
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

std::vector<NearbyServer> ServersForTheNetwork() {
  auto servers = FindServers();
  std::erase_if(servers, [](const NearbyServer& server) {
    return IsLoopback(server.address) || !server.callable();
  });
  return servers;
}

// Somebody else may have started a server at the same moment. Both then choose the same one of the
// two: the one where a player is already waiting, or else the lowest address.
Endpoint AgreeOnServer(const Endpoint& started) {
  const auto servers = ServersForTheNetwork();
  const auto chosen = std::ranges::min_element(servers, {}, [](const NearbyServer& server) {
    return std::tuple(server.rooms.empty(), server.address.host, server.address.port);
  });
  if (chosen == servers.end() || chosen->here()) return started;
  PrintError("Using the server on " + ServerTitle(*chosen) + ".");
  return chosen->endpoint;
}

// Prefers another computer's server, because two people who each used their own would never meet.
ApiResult<Endpoint> QuickMatchServer(const Options& options, Keyboard& keyboard) {
  const bool lan = options.reach == Reach::kNetwork;
  if (!options.names_server() && (lan || HasOnlyIdleOwnServers())) {
    if (const auto servers = ServersForTheNetwork(); !servers.empty())
      return PickServer(servers, keyboard);
  }
  auto server = LocateOrStartServer(options, keyboard);
  return server && lan ? AgreeOnServer(*server) : server;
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
