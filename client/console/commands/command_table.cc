#include "client/console/commands/command_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <utility>

#include "client/console/commands/admin.h"
#include "client/console/commands/find.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/group.h"
#include "client/console/commands/host.h"
#include "client/console/commands/join.h"
#include "client/console/commands/menu.h"
#include "client/console/commands/player.h"
#include "client/console/commands/quick.h"
#include "client/console/commands/ratings.h"
#include "client/console/commands/replay.h"
#include "client/console/commands/rooms.h"
#include "client/console/commands/tournament.h"
#include "client/console/commands/training.h"
#include "client/console/commands/web.h"
#include "client/console/games/catalogue.h"

namespace parlour::client {

CommandTable::CommandTable(CLI::App& program) : program_(program) {
  AddCommonFlags();
  Add({.name = "web", .help = "Serve the network, and play in a browser"},
      [](Options& options, Keyboard&) { return RunWeb(options); });
  AddHostCommand(*this);
  AddQuickCommand(*this);
  AddJoinCommands(*this);
  Add({.name = "rooms", .help = "List the rooms", .prints_json = true}, RunRooms);
  Add({.name = "find",
       .help = "List the servers on the network, and their rooms",
       .prints_json = true},
      [](Options& options, Keyboard&) { return RunFind(options); });
  AddRatingsCommand(*this);
  AddReplayCommand(*this);
  AddTrainingCommands(*this);
  AddTournamentCommand(*this);
  AddGroupCommand(*this);
  AddPlayerCommand(*this);
  AddAdminCommand(*this);
  for (const GameUi* game : GameUis()) game->AddCommands(*this);
}

CLI::App& CommandTable::Add(CommandInfo info, Run run) {
  CLI::App& app = *program_.add_subcommand(info.name, info.help);
  commands_.push_back({std::move(info), std::move(run)});
  return app;
}

void CommandTable::AddLanFlag(CLI::App& command, const std::string& help) {
  command.add_flag_callback("--lan", [this] { options_.reach = Reach::kNetwork; }, help);
}

Exit CommandTable::RunParsed() {
  Command chosen{.run = RunMenu};
  for (const Command& command : commands_) {
    if (program_.got_subcommand(command.info.name)) chosen = command;
  }
  if (options_.json && !chosen.info.prints_json) return RefuseJson();
  // Made before any file is opened, because it checks whether standard input is closed.
  Keyboard keyboard(options_.plain);
  if (!chosen.info.offline && (tls_ || !tls_ca_.empty())) {
    const auto trust = ReadTrust(tls_ca_);
    if (!trust) return PrintError(trust.error().message);
    options_.tls = *trust;
  }
  if (options_.reach == Reach::kNetwork && options_.names_server()) {
    return PrintError(
        "--lan starts a server on this computer, so it does not go with --server, --tls, "
        "--tls-ca, PARLOUR_SERVER or PARLOUR_TLS_CA.",
        Exit::kWrongUsage);
  }
  const Exit status = chosen.run(options_, keyboard);
  if (!chosen.info.prints_json) return status;
  // These commands are used in scripts, which must not mistake partial results for whole ones.
  if (std::ferror(stdin) != 0) return PrintError("Standard input could not be read.");
  if (std::ferror(stdout) != 0) return PrintError("Standard output could not be written.");
  return status;
}

void CommandTable::AddCommonFlags() {
  const auto read_server = [this](const std::string& typed) {
    const auto address = ReadAddress(typed);
    if (!address) throw CLI::ValidationError("--server", address.error().message);
    options_.server = *address;
  };
  program_
      .add_option_function<std::string>("--server", read_server,
                                        "The server (one here or on the network)")
      ->type_name("HOST[:PORT]")
      ->envname("PARLOUR_SERVER");
  program_.add_option("--name", options_.name, "What others call you (your login name)")
      ->type_name("NAME");
  program_
      .add_option("--login-code", options_.login_code,
                  "Sign in with the passcode from a slip or another device")
      ->type_name("CODE")
      ->check(NotEmpty)
      ->excludes("--name");
  program_
      .add_option("--password", options_.password, "The server's password (asked for if needed)")
      ->type_name("PASSWORD")
      ->envname("PARLOUR_PASSWORD");
  program_.add_flag("--tls", tls_, "Use TLS, and trust the system's authorities");
  program_.add_option("--tls-ca", tls_ca_, "Use TLS, and trust this authority or certificate")
      ->type_name("FILE")
      ->check(NotEmpty)
      ->envname("PARLOUR_TLS_CA");
  program_.add_flag("--plain", options_.plain, "Print line by line, for pipes and screen readers");
  program_.add_flag("--json", options_.json, "Print JSON lines, where a command has results");
  program_.set_version_flag("--version", "parlour " PARLOUR_VERSION);
}

Exit CommandTable::RefuseJson() const {
  Lines names;
  for (const Command& command : commands_) {
    if (command.info.prints_json) names.push_back(command.info.name);
  }
  return PrintError(fmt::format("--json goes with {} and {}.",
                                fmt::join(names.begin(), names.end() - 1, ", "), names.back()),
                    Exit::kWrongUsage);
}

}  // namespace parlour::client
