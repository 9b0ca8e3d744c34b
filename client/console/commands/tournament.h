// `parlour tournament`: runs, enters and shows tournaments.
#pragma once

#include "client/console/commands/options.h"

namespace parlour::client {

void AddTournamentCommand(CommandTable& commands);

}  // namespace parlour::client
