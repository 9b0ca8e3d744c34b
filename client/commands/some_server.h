// Reaching a server for a command that names no room to go into.
#pragma once

#include "client/commands/sign_in.h"

namespace parlour::client {

// The server that the options name, or else one that is running, or else one that is started on
// this computer. With the reach of the network it is always the one that `host --lan` uses.
Reply<Endpoint> SomeServer(const Options& options, Reach reach);

// The same, with a word on standard error if this computer keeps other results elsewhere.
Reply<Endpoint> ServerWithResults(const Options& options, Reach reach);

// Signs in as the remembered player of the chosen name or the login name, even while they are
// playing in another console. A player is made only if none is remembered.
Reply<Visitor> SignInToRead(Options options, const Endpoint& server, Keyboard& keyboard);

}  // namespace parlour::client
