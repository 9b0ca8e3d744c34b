// `parlour admin`: what the server's owner can see and do.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddAdminCommand(CommandTable& commands);

}  // namespace parlour::client
