// `parlour host`: makes a room and plays in it.
#pragma once

#include <optional>
#include <string>

#include "client/console/api/local_server.h"
#include "client/console/commands/options.h"
#include "client/console/games/game_ui.h"
#include "client/console/plain/keyboard.h"
#include "client/console/session/session.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

struct HostArguments {
  v1::RoomConfig config;
  bool alone = false;  // Invites nobody, and starts at once.
  bool unlisted = false;
  std::string password;
  std::optional<v1::AlertDestination> alerts;
  std::optional<int> bots;  // One, if only their level is given.
  v1::BotLevel bot_level = v1::BOT_LEVEL_UNSPECIFIED;
  bool spectate = false;
  v1::RoomPolicy policy;
  std::string group;   // Its name or id.
  std::string preset;  // Fills in what the rest leaves unset.
  Lines players;       // Who passes this computer round, if anybody does.
  Lines handicaps;     // For those players, each as it is typed after "handicap".
};

void AddHostCommand(CommandTable& commands);

ApiResult<Ending> HostRoom(Options& options, const HostArguments& hosting, Keyboard& keyboard);

}  // namespace parlour::client
