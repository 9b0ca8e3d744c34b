// Each group of commands, with its flags. What they read goes into the arguments.
#pragma once

#include <CLI/CLI.hpp>

#include "client/console/commands/dispatch.h"

namespace parlour::client {

// All the groups, and the flags that go with any command. The manual is made from this too.
void AddCommandLine(CLI::App& app, Arguments& arguments);

void AddRoomCommands(CLI::App& app, Arguments& arguments);
void AddResultCommands(CLI::App& app, Arguments& arguments);
void AddPuzzleCommands(CLI::App& app, Arguments& arguments);

// lock, number and countdown, under a command that takes a game.
void AddGames(CLI::App& command, v1::RoomConfig& config);

}  // namespace parlour::client
