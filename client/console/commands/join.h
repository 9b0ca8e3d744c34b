// `parlour join` and `parlour watch`: find the server, sign in, join the room, and play.
#pragma once

#include <optional>
#include <string>

#include "client/console/api/endpoint.h"
#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "client/console/session/session.h"

namespace parlour::client {

struct JoinArguments {
  std::string code;
  bool spectate = false;
  std::string password;
  std::optional<v1::AlertDestination> alerts;
  bool ask_again = false;  // Prompt again after a wrong code, a refused name or a full room.
};

void AddJoinCommands(CommandTable& commands);

// A player at a terminal is always asked again. A name that they then type is kept in the options.
ApiResult<Ending> JoinRoom(Options& options, JoinArguments joining, Keyboard& keyboard);

// The same, when the server is already known.
ApiResult<Ending> JoinRoomAt(const Endpoint& server, Options& options, JoinArguments joining,
                             Keyboard& keyboard);

}  // namespace parlour::client
