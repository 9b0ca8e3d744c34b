// The commands that need no server.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "client/console/commands/flags.h"
#include "client/console/commands/flags/commands.h"
#include "client/console/commands/number_list.h"

namespace parlour::client {
namespace {

std::vector<int> TilesFrom(const std::string& flag, const std::string& typed) {
  const auto tiles = ReadNumberList(typed);
  if (!tiles) throw CLI::ValidationError(flag, tiles.error().message);
  return *tiles;
}

void AddSolve(CLI::App& parent, Arguments& arguments) {
  CLI::App& app = *parent.add_subcommand("solve", "Solve a Countdown puzzle");
  AddNumber(app, "--target", [&arguments](int n) { arguments.target = n; }, "The number to reach");
  const auto read_tiles = [&arguments](const std::vector<std::string>& words) {
    arguments.tiles = TilesFrom("TILE", fmt::format("{}", fmt::join(words, " ")));
  };
  app.add_option_function<std::vector<std::string>>("TILE", read_tiles, "Up to six numbers")
      ->type_name("N");
  app.add_flag("--batch", arguments.batch, "Solve each \"TILE... TARGET\" line of standard input")
      ->excludes("--target", "TILE");
}

void AddCheck(CLI::App& parent, Checking& checking) {
  CLI::App& app = *parent.add_subcommand("check", "Check a Countdown answer");
  AddChoice<countdown::Rules>(
      app, "--rules", {{"cards", countdown::Rules::kCards}, {"tv", countdown::Rules::kTv}},
      [&checking](countdown::Rules rules) { checking.rules = rules; },
      "Under tv, every step must be positive (cards)");
  const auto read_tiles = [&checking](const std::string& typed) {
    checking.tiles = TilesFrom("--tiles", typed);
  };
  app.add_option_function<std::string>("--tiles", read_tiles, "The numbers that were dealt")
      ->type_name("N,N,...")
      ->required();
  AddNumber(app, "--target", [&checking](int n) { checking.target = n; }, "The number to reach");
  app.add_option_function<std::string>(
      "ANSWER", [&checking](const std::string& typed) { checking.answer = typed; },
      "The working, in quotes (standard input)");
}

void AddLab(CLI::App& parent, Experiment& lab) {
  CLI::App& app = *parent.add_subcommand("lab", "Compare strategies for cracking locks");
  lock::Shape& shape = lab.shape;
  AddNumber(app, "--digits", [&shape](int n) { shape.digits = n; }, "Length of a combination (4)");
  AddNumber(
      app, "--symbols", [&shape](int n) { shape.symbols = n; }, "Digits go from 0 to N-1 (10)");
  app.add_flag("--distinct", shape.distinct, "No digit stands twice");
  app.add_option("--locks", lab.locks, "Random locks to crack, or every lock once (1000)")
      ->type_name("N|all");
  app.add_option("--strategy", lab.strategies, StrategyNames() + " (sequential,random)")
      ->type_name("A,B")
      ->delimiter(',');
  app.add_option_function<std::string>(
         "--first-guess", [&lab](const std::string& typed) { lab.first_guess = typed; },
         "How strategies with pegs open (by their own rule)")
      ->type_name("DIGITS");
  app.add_option_function<std::string>(
         "--seed", [&lab](const std::string& typed) { lab.seed = typed; },
         "Repeat the run that printed this seed")
      ->type_name("N");
  app.add_option("--csv", lab.csv, "Write the attempts at each lock")
      ->type_name("FILE")
      ->check(NotEmpty);
  app.add_option("--plot", lab.plot, "Draw the distributions")
      ->type_name("FILE.svg")
      ->check(NotEmpty);
}

void AddTrick(CLI::App& parent, Trick& trick) {
  CLI::App& app = *parent.add_subcommand("trick", "Have your mind read");
  AddNumber(app, "--max", [&trick](int n) { trick.max = n; }, "The largest number (31)");
  AddNumber(app, "--lies", [&trick](int n) { trick.lies = n; }, "Lies you may tell: 0 or 1 (0)");
  app.add_option_function<std::string>(
         "--lists", [&trick](const std::string& typed) { trick.folder = typed; },
         "Read magicList1.txt and its fellows from this folder")
      ->type_name("DIR")
      ->check(NotEmpty);
}

}  // namespace

void AddPuzzleCommands(CLI::App& app, Arguments& arguments) {
  AddSolve(app, arguments);
  AddCheck(app, arguments.checking);
  app.add_subcommand("sweep", "Count the television Countdown puzzles that can be solved");
  AddTrick(app, arguments.trick);
  AddLab(app, arguments.experiment);
}

}  // namespace parlour::client
