// `parlour tournament`: runs, enters and shows tournaments.
#pragma once

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

void AddTournamentCommand(CommandTable& commands);

// With an empty code, it lists the player's own.
Exit EnterOrListTournaments(const std::string& code, Options& options, Keyboard& keyboard);

}  // namespace parlour::client
