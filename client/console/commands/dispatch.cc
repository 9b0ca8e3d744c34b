#include "client/console/commands/dispatch.h"

#include <fmt/core.h>

#include <cstdio>

#include "client/console/commands/find.h"
#include "client/console/commands/menu.h"
#include "client/console/commands/play.h"
#include "client/console/commands/quick.h"
#include "client/console/commands/rooms.h"
#include "client/console/games/countdown/solve.h"
#include "client/console/games/countdown/sweep.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {
namespace {

Exit RunGame(std::string_view command, Arguments& arguments, Keyboard& keyboard) {
  const Hosting& hosting = arguments.hosting;
  if (hosting.config.game_case() == v1::RoomConfig::GAME_NOT_SET) {
    return Complain(fmt::format("Name the game: parlour {} lock|number|countdown", command),
                    Exit::kWrongUsage);
  }
  return ExitAfter(command == "host" ? HostRoom(arguments.options, hosting, keyboard)
                                     : PlayQuickMatch(arguments.options, hosting.config, keyboard,
                                                      hosting.reach));
}

Exit RunSolveAsAsked(const Arguments& arguments) {
  if (arguments.batch) return RunSolveBatch(arguments.json);
  if (!arguments.target) {
    return Complain("Give a puzzle, as in: parlour solve --target 952 25 50 75 100 3 6",
                    Exit::kWrongUsage);
  }
  return RunSolve({arguments.tiles, *arguments.target}, arguments.json);
}

// A script must not take part of the results for all of them.
Exit UnlessCutShort(Exit status) {
  if (std::ferror(stdin) != 0) return Complain("Standard input could not be read.");
  if (std::ferror(stdout) != 0) return Complain("Standard output could not be written.");
  return status;
}

}  // namespace

Exit RunCommand(std::string_view command, Arguments& arguments) {
  if (command == "solve") return UnlessCutShort(RunSolveAsAsked(arguments));
  if (command == "check") {
    return UnlessCutShort(RunCheck(arguments.checking, arguments.json));
  }
  if (command == "sweep") return UnlessCutShort(RunSweep(arguments.json));
  if (command == "lab") {
    return UnlessCutShort(RunLab(arguments.experiment, arguments.json));
  }
  if (arguments.json && command != "rooms" && command != "find" && command != "ratings" &&
      command != "replay") {
    return Complain("--json goes with rooms, find, ratings, replay, solve, check, sweep and lab.",
                    Exit::kWrongUsage);
  }
  Keyboard keyboard(arguments.options.plain);
  if (command == "trick") return RunTrick(arguments.trick, keyboard);
  if (arguments.tls || !arguments.tls_ca.empty()) {
    const auto trust = ReadTrust(arguments.tls_ca);
    if (!trust) return Complain(trust.error().message);
    arguments.options.tls = *trust;
  }
  if (arguments.reach == Reach::kNetwork && arguments.options.names_server()) {
    return Complain(
        "--lan starts a server on this computer, so it does not go with --server, --tls, "
        "--tls-ca, PARLOUR_SERVER or PARLOUR_TLS_CA.",
        Exit::kWrongUsage);
  }
  arguments.hosting.reach = arguments.ranking.reach = arguments.replaying.reach = arguments.reach;
  if (command == "host" || command == "quick") return RunGame(command, arguments, keyboard);
  if (command == "ratings") {
    return UnlessCutShort(
        RunRatings(arguments.options, arguments.ranking, arguments.json, keyboard));
  }
  if (command == "replay") {
    return UnlessCutShort(
        RunReplay(arguments.options, arguments.replaying, arguments.json, keyboard));
  }
  arguments.joining.spectate = command == "watch";
  if (command == "join" || arguments.joining.spectate) {
    return ExitAfter(JoinRoom(arguments.options, arguments.joining, keyboard));
  }
  if (command == "find") return UnlessCutShort(RunFind(arguments.options, arguments.json));
  if (command == "allow") return RunAllow(arguments.options, arguments.allowing);
  if (command == "rooms") {
    return UnlessCutShort(RunRooms(arguments.options, arguments.json, keyboard));
  }
  return RunMenu(arguments.options, keyboard);
}

}  // namespace parlour::client
