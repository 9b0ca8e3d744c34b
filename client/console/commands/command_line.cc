#include "client/console/commands/command_line.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "client/console/commands/command_table.h"
#include "client/console/commands/web.h"
#include "client/console/games/catalogue.h"
#include "common/platform/process.h"
#include "common/text/nearest.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// The commands that were read, from the outermost in.
std::vector<const CLI::App*> CommandsRead(const CLI::App& app) {
  std::vector<const CLI::App*> read = {&app};
  while (!read.back()->get_subcommands().empty()) {
    read.push_back(read.back()->get_subcommands().front());
  }
  return read;
}

// Only the first stray word is quoted: the next may be the password of a mistyped flag.
std::optional<std::string> Suggestion(const CLI::App& app) {
  const auto stray = app.remaining(/*recurse=*/true);
  if (stray.empty()) return std::nullopt;
  const std::string word = stray.front().substr(0, stray.front().find('='));
  const bool flag = word.starts_with('-');
  const auto read = CommandsRead(app);
  std::vector<std::string> known;
  if (flag) {
    for (const CLI::App* command : read) {
      for (const CLI::Option* option : command->get_options()) {
        known.insert(known.end(), option->get_lnames().begin(), option->get_lnames().end());
      }
    }
  } else {
    for (const CLI::App* command : read.back()->get_subcommands({}))
      known.push_back(command->get_name());
  }
  auto meant = Nearest(word.substr(std::min(word.find_first_not_of('-'), word.size())), known);
  if (const auto game = Nearest(word, GameNames()); game && !meant && read.size() == 1) {
    meant = "host " + *game;
  }
  if (!meant) return std::nullopt;
  const char* kind = read.size() == 1 ? "command" : "game";
  return fmt::format("There is no {} \"{}\". Did you mean {}{}?", flag ? "flag" : kind,
                     Excerpt(word), flag ? "--" : "", *meant);
}

}  // namespace

Exit RunCommandLine(int argc, char** argv) {
  if (argc == 1 && platform::WasDoubleClicked()) return RunWebInOwnWindow();
  CLI::App app("Number games, alone or with friends. With no command, opens a menu.", "parlour");
  app.fallthrough();  // Common flags may follow the command.
  app.require_subcommand(0, 1);
  app.option_defaults()->disable_flag_override();  // Otherwise --hints=false would be ignored.
  app.footer(
      "Defaults are in brackets. The options of parlour itself go with any command,\nand those of "
      "host with any game.");
  CommandTable commands(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::kDone;
  } catch (const CLI::ParseError& error) {
    return PrintError(Suggestion(app).value_or(CleanLine(error.what())) +
                          "\nRun with --help to see the commands and flags.",
                      Exit::kWrongUsage);
  }
  return commands.RunParsed();
}

}  // namespace parlour::client
