// The flags that describe a room: its game, that game's options, and alerts.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "client/console/api/api_result.h"
#include "client/console/commands/options.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

// Adds a subcommand for each game. Only the options that are typed are set in the config.
void AddGames(CLI::App& command, v1::RoomConfig& config);

// The help of the option at a path such as "lock.digits", followed by its default.
std::string WithDefault(const std::string& help, int game, std::string_view path);

// If two options conflict, a sentence that names their flags, with a space before it.
std::string FlagAdvice(const Failure& failure);

// For a command that was given none of those subcommands.
Exit PrintNoGameError(std::string_view command);

void AddAlertFlags(CLI::App& app, std::optional<v1::AlertDestination>& alerts);

// Adds --puzzles, whose file `read` is given. It runs after the game's other flags.
void AddPuzzlesFlag(CLI::App& app, const std::string& example,
                    const std::function<Result<>(std::istream&)>& read);

}  // namespace parlour::client
