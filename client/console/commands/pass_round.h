// A match for several people who take turns at one computer.
#pragma once

#include "client/console/commands/host.h"

namespace parlour::client {

// Each is a player of their own in a private room. The screen is cleared before every turn.
ApiResult<Ending> PassRound(const Options& options, const HostArguments& hosting,
                            const Endpoint& server, Keyboard& keyboard);

}  // namespace parlour::client
