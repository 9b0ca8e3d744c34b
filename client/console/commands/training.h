// `parlour train`, `parlour daily` and `parlour homework`: playing alone.
#pragma once

#include "client/console/commands/options.h"
#include "client/console/games/game_ui.h"

namespace parlour::client {

void AddTrainingCommands(CommandTable& commands);

Exit Train(const v1::RoomConfig& config, const Options& options, Keyboard& keyboard);
Exit PlayDaily(const GameUi& game, const Options& options, Keyboard& keyboard);

}  // namespace parlour::client
