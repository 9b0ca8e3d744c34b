// `parlour join` and `parlour watch`: go into a room that exists, or back into one.
#pragma once

#include <optional>
#include <string>

#include "client/console/api/endpoint.h"
#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "client/console/session/session.h"

namespace parlour::client {

struct Joining {
  std::string code;
  bool spectate = false;
  std::string password;
  std::optional<v1::AlertDestination> alerts;
  bool ask_again = false;  // After a wrong code, a refused name or a shut prompt, even in a pipe.
};

// A login name that is taken gets a number after it. A name that the player chose is refused, and
// one that they then type is kept in the options.
ApiResult<Ending> JoinRoomAt(const Endpoint& server, Options& options, Joining joining,
                             Keyboard& keyboard);

// The same, at the server that the options name, or else where the room is remembered, or on this
// computer, or on the network. A player at a terminal is asked again rather than turned away.
ApiResult<Ending> JoinRoom(Options& options, Joining joining, Keyboard& keyboard);

}  // namespace parlour::client
