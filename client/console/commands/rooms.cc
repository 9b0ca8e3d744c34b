#include "client/console/commands/rooms.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "client/console/api/api_client.h"
#include "client/console/commands/api_json.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/sign_in.h"
#include "client/console/games/catalogue.h"
#include "client/console/plain/printing.h"
#include "client/console/screen/drawing/block.h"
#include "client/console/session/wording/room_wording.h"
#include "common/text/text.h"

namespace parlour::client {

namespace {

std::string CutTo(int columns, const std::string& text) {
  if (DisplayWidth(text) <= columns) return text;
  std::string cut;
  for (const screen::Span& span : screen::Fitted({{text}}, columns)) cut += span.text;
  return cut;
}

bool IsWaiting(const v1::RoomSummary& room) {
  const bool playing =
      room.phase() == v1::ROOM_PHASE_ROUND || room.phase() == v1::ROOM_PHASE_BETWEEN_ROUNDS;
  return !playing && !room.deserted() && !room.closed_to_newcomers();
}

}  // namespace

std::vector<v1::RoomSummary> WaitingFirst(const std::vector<v1::RoomSummary>& rooms) {
  std::vector<v1::RoomSummary> ordered;
  std::ranges::copy_if(rooms, std::back_inserter(ordered), IsWaiting);
  std::ranges::remove_copy_if(rooms, std::back_inserter(ordered), IsWaiting);
  return ordered;
}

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

void PrintRooms(const std::vector<v1::RoomSummary>& rooms) {
  constexpr int kColumns = 80;
  constexpr int kWidestHost = 14;
  std::vector<Lines> rows = {{"Code", "", "Host", "Players", "State"}};
  const std::vector<v1::RoomSummary> ordered = WaitingFirst(rooms);
  for (const v1::RoomSummary& room : ordered) {
    rows.push_back(
        {room.code(), "", CutTo(kWidestHost, room.host().name()),
         std::to_string(room.player_count()),
         fmt::format("{}{}", room.deserted() ? "nobody here now" : DescribePhase(room.phase()),
                     room.closed_to_newcomers() ? ", no newcomers" : "")});
  }
  // The games get the columns that the rest leave.
  const int spare = kColumns - DisplayWidth(std::ranges::max(Tabulated(rows), {}, DisplayWidth));
  rows.front()[1] = "Game";
  for (std::size_t at = 0; at < ordered.size(); ++at)
    rows[at + 1][1] = CutTo(spare, UiOf(ordered[at].config()).Summary(ordered[at].config()));
  PrintLines(Tabulated(rows));
}

}  // namespace parlour::client
