// `parlour ratings`: who is best at each game, and one player's recent matches.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddRatingsCommand(CommandTable& commands);

}  // namespace parlour::client
