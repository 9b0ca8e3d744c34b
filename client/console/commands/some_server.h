// Reaching a server for a command that names no room to go into.
#pragma once

#include "client/console/commands/sign_in.h"

namespace parlour::client {

// As LocateServer, but it starts one on this computer if none answers. With the reach of the
// network it is always the one that `host --lan` uses.
ApiResult<Endpoint> SomeServer(Options& options, Reach reach, Keyboard& keyboard);

// The same, with a word on standard error if this computer keeps other results elsewhere.
ApiResult<Endpoint> ServerWithResults(Options& options, Reach reach, Keyboard& keyboard);

// Signs in as the remembered player of the chosen name or the login name, even while they are
// playing in another console. A player is made only if none is remembered.
ApiResult<SignedIn> SignInToRead(Options options, const Endpoint& server, Keyboard& keyboard);

}  // namespace parlour::client
