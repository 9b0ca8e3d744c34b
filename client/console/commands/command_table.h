// Runs the command that a command line asked for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/console/commands/host.h"
#include "client/console/commands/join.h"
#include "client/console/commands/options.h"
#include "client/console/commands/ratings.h"
#include "client/console/commands/replay.h"
#include "client/console/games/countdown/check.h"
#include "client/console/games/lock/allow.h"
#include "client/console/games/lock/lab/command.h"
#include "client/console/games/number/trick.h"

namespace parlour::client {

// Everything that the words on the command line can say.
struct Arguments {
  Options options;
  Hosting hosting;
  Joining joining;
  Allowing allowing;
  Ranking ranking;
  Replaying replaying;
  Reach reach = Reach::kThisComputer;  // What --lan asks for, with any command.
  Checking checking;
  std::vector<int> tiles;
  std::optional<int> target;
  bool batch = false;
  bool tls = false;
  std::string tls_ca;
  bool json = false;
  Trick trick;
  Experiment experiment;
};

// With no command, opens the menu.
Exit RunCommand(std::string_view command, Arguments& arguments);

}  // namespace parlour::client
