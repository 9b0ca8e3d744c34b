// Each group of commands, with its flags. What they read goes into the arguments.
#pragma once

#include <CLI/CLI.hpp>

#include "client/commands/dispatch.h"

namespace parlour::client {

void AddRoomCommands(CLI::App& app, Arguments& arguments);
void AddResultCommands(CLI::App& app, Arguments& arguments);
void AddPuzzleCommands(CLI::App& app, Arguments& arguments);

// lock, number and countdown, under a command that takes a game.
void AddGames(CLI::App& command, v1::RoomConfig& config);

}  // namespace parlour::client
