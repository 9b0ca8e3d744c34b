#include "client/console/commands/rooms.h"

#include <fmt/core.h>

#include <string>
#include <vector>

#include "client/console/api/api_client.h"
#include "client/console/commands/api_json.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/sign_in.h"
#include "client/console/games/catalogue.h"
#include "client/console/plain/printing.h"
#include "client/console/session/wording/room_wording.h"

namespace parlour::client {

ApiResult<std::vector<v1::RoomSummary>> FetchRooms(Options& options, const Endpoint& server,
                                                   Keyboard& keyboard) {
  const auto known = SignInIfKnown(options, server, keyboard);
  PARLOUR_TRY(known);
  auto rooms = known->ListRooms();
  if (rooms || !WantsSignIn(rooms.error())) return rooms;
  const auto player = SignIn(options, server, keyboard).Next();
  PARLOUR_TRY(player);
  return player->api.ListRooms();
}

Exit RunRooms(Options& options, Keyboard& keyboard) {
  const auto server = LocateServer(options, keyboard);
  if (!server) return PrintError(server.error().message);
  const auto rooms = FetchRooms(options, *server, keyboard);
  if (!rooms) return PrintError(rooms.error().message);
  if (options.json) {
    for (const v1::RoomSummary& room : *rooms) PrintJson(ApiJson(room));
  } else if (rooms->empty()) {
    PrintLine(fmt::format("There are no rooms at {}. Make one with: parlour host GAME",
                          FormatAddress(server->address)));
  } else {
    PrintRooms(*rooms);
  }
  return Exit::kDone;
}

void PrintRooms(std::span<const v1::RoomSummary> rooms) {
  std::vector<Lines> rows = {{"Code", "Game", "Host", "Players", "State"}};
  for (const v1::RoomSummary& room : rooms) {
    rows.push_back(
        {room.code(), UiOf(room.config()).Summary(room.config()), room.host().name(),
         std::to_string(room.player_count()),
         fmt::format("{}{}", room.deserted() ? "nobody here now" : DescribePhase(room.phase()),
                     room.closed_to_newcomers() ? ", no newcomers" : "")});
  }
  PrintLines(Tabulated(rows));
}

}  // namespace parlour::client
