// Deciding which server a command talks to, when the player may have named none.
#pragma once

#include <span>

#include "client/console/api/nearby.h"
#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

// The server that the options name, or else one on this computer, or else one on the network. In
// the last case the options lose their password.
ApiResult<Endpoint> LocateServer(Options& options, Keyboard& keyboard);

// The only one of these, or the one that a player at a terminal picks. A script is told to name it.
ApiResult<Endpoint> PickServer(std::span<const NearbyServer> servers, Keyboard& keyboard);

// The same, and the options lose a password that may not go there.
ApiResult<Endpoint> SettleOn(std::span<const NearbyServer> servers, Options& options,
                             Keyboard& keyboard);

// Whether a password from a flag or the environment may go there. Anybody can answer a broadcast,
// so a server that was found gets only what is typed after it has been announced.
inline bool IsTrusted(const Options& options, const Endpoint& server) {
  return options.names_server() || IsLoopback(server.address);
}

// If a server that was found wants a password, adds the way to give it one.
Failure WithPasswordAdvice(Failure failure, const Options& options, const Endpoint& server);

}  // namespace parlour::client
