// Runs the command that a command line asked for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/commands/allow.h"
#include "client/commands/check.h"
#include "client/commands/host.h"
#include "client/commands/join.h"
#include "client/commands/lab.h"
#include "client/commands/options.h"
#include "client/commands/ratings.h"
#include "client/commands/replay.h"
#include "client/commands/trick.h"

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
