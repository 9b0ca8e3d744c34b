#include "client/commands/command_line.h"

#include <fmt/core.h>
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/commands/dispatch.h"
#include "client/commands/lab.h"
#include "client/commands/number_list.h"
#include "client/console/input/typed_line.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

// Ranges are for the server to check. CLI11's own reader would take 010 for eight.
void AddNumber(CLI::App& app, const std::string& flag, const std::function<void(int)>& set,
               const std::string& help) {
  const auto read = [flag, set](const std::string& typed) {
    const auto number = ReadInt(typed);
    if (!number) {
      throw CLI::ValidationError(flag,
                                 fmt::format("\"{}\" is not a usable number", Excerpt(typed)));
    }
    set(*number);
  };
  app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

template <typename Value>
void AddChoice(CLI::App& app, const std::string& flag, const std::map<std::string, Value>& values,
               const std::function<void(Value)>& set, const std::string& help) {
  std::string names;
  for (const auto& [name, value] : values) names += (names.empty() ? "" : "|") + name;
  const auto read = [flag, values, names, set](const std::string& typed) {
    const auto found = values.find(Folded(typed));
    if (found == values.end()) {
      throw CLI::ValidationError(flag, fmt::format("give {}, not \"{}\"", names, Excerpt(typed)));
    }
    set(found->second);
  };
  app.add_option_function<std::string>(flag, read, help)->type_name(names);
}

// An unset shell variable must not quietly leave a room or a connection unguarded.
std::string NotEmpty(const std::string& typed) { return typed.empty() ? "it is empty" : ""; }

// A game's command, with the flags that all games have.
CLI::App& AddGame(CLI::App& host, const std::string& name, const std::string& help,
                  Hosting& hosting) {
  CLI::App& app = *host.add_subcommand(name, help);
  v1::RoomConfig& room = hosting.config;
  AddNumber(
      app, "--rounds", [&room](int n) { room.set_rounds(n); },
      "Rounds in a match (depends on the game)");
  AddNumber(app, "--seats", [&room](int n) { room.set_seats(n); }, "Most players (64)");
  AddNumber(
      app, "--pause-seconds", [&room](int n) { room.set_pause_seconds(n); },
      "Pause between rounds (5)");
  app.add_flag_callback(
      "--no-clocks", [&room] { room.set_clocks(false); }, "Play without deadlines");
  return app;
}

void AddLock(CLI::App& host, Hosting& hosting) {
  CLI::App& app = AddGame(host, "lock", "Crack a secret combination", hosting);
  const auto lock = [&hosting] { return hosting.config.mutable_lock(); };
  app.callback(lock);
  AddNumber(
      app, "--digits", [=](int n) { lock()->set_digits(n); }, "Length of the combination (4)");
  AddNumber(
      app, "--symbols", [=](int n) { lock()->set_symbols(n); }, "Digits go from 0 to N-1 (10)");
  AddChoice<v1::LockMode>(
      app, "--mode",
      {{"race", v1::LOCK_MODE_RACE}, {"duel", v1::LOCK_MODE_DUEL}, {"turns", v1::LOCK_MODE_TURNS}},
      [=](v1::LockMode mode) { lock()->set_mode(mode); }, "Who cracks which lock (race)");
  AddChoice<v1::LockClues>(
      app, "--clues", {{"pegs", v1::LOCK_CLUES_PEGS}, {"none", v1::LOCK_CLUES_NONE}},
      [=](v1::LockClues clues) { lock()->set_clues(clues); }, "What a failed attempt tells (pegs)");
  app.add_flag_callback("--distinct", [=] { lock()->set_distinct(true); }, "No digit stands twice");
  app.add_flag_callback("--house", [=] { lock()->set_house(true); }, "The house sets every lock");
  app.add_flag_callback(
      "--keypad-only", [=] { lock()->set_keypad_only(true); }, "Digits go in one at a time");
  app.add_flag_callback(
      "--practice", [=] { lock()->set_practice(true); },
      "No clock or score; add locks as you go, and leave them for a partner");
  AddNumber(
      app, "--attempt-limit", [=](int n) { lock()->set_attempt_limit(n); },
      "Failures that freeze a keypad; 0 for no limit (12 with pegs)");
  AddNumber(
      app, "--choose-seconds", [=](int n) { lock()->set_choose_seconds(n); },
      "Time to choose a combination (60)");
  AddNumber(
      app, "--turn-seconds", [=](int n) { lock()->set_turn_seconds(n); }, "Time for a turn (60)");
  AddNumber(
      app, "--crack-seconds", [=](int n) { lock()->set_crack_seconds(n); },
      "Time to crack the lock (300)");
}

void AddNumberGame(CLI::App& host, Hosting& hosting) {
  CLI::App& app = AddGame(host, "number", "Find a secret number", hosting);
  const auto game = [&hosting] { return hosting.config.mutable_number(); };
  app.callback(game);
  AddChoice<v1::NumberMode>(
      app, "--mode",
      {{"lists", v1::NUMBER_MODE_LISTS}, {"higher-lower", v1::NUMBER_MODE_HIGHER_LOWER}},
      [=](v1::NumberMode mode) { game()->set_mode(mode); }, "How the number is found (lists)");
  AddNumber(
      app, "--max", [=](int n) { game()->set_max(n); },
      "The largest number (31 with lists, else 100)");
  AddNumber(
      app, "--lies", [=](int n) { game()->set_lies(n); },
      "With lists, how many lies the thinker may tell: 0 or 1 (0)");
  app.add_flag_callback(
      "--house", [=] { game()->set_house(true); },
      "In higher-lower, the house thinks of every number");
  AddNumber(
      app, "--choose-seconds", [=](int n) { game()->set_choose_seconds(n); },
      "Time to choose the number or answer a list (60)");
  AddNumber(
      app, "--guess-seconds", [=](int n) { game()->set_guess_seconds(n); },
      "Time to guess between lists (5)");
  AddNumber(
      app, "--find-seconds", [=](int n) { game()->set_find_seconds(n); },
      "Time to find the number (20 after the lists, else 300)");
}

void AddCountdown(CLI::App& host, Hosting& hosting) {
  CLI::App& app = AddGame(host, "countdown", "Reach a target with six numbers", hosting);
  const auto game = [&hosting] { return hosting.config.mutable_countdown(); };
  app.callback(game);
  AddChoice<v1::CountdownRules>(
      app, "--rules", {{"cards", v1::COUNTDOWN_RULES_CARDS}, {"tv", v1::COUNTDOWN_RULES_TV}},
      [=](v1::CountdownRules rules) { game()->set_rules(rules); },
      "The deck, and which steps are legal (cards)");
  AddChoice<v1::CountdownFormat>(
      app, "--format",
      {{"race", v1::COUNTDOWN_FORMAT_RACE}, {"declare", v1::COUNTDOWN_FORMAT_DECLARE}},
      [=](v1::CountdownFormat format) { game()->set_format(format); },
      "Race to answer, or declare a number first (race)");
  AddNumber(
      app, "--large", [=](int n) { game()->set_large(n); },
      "Large numbers under the tv rules (players take turns to ask)");
  AddChoice<v1::CountdownDifficulty>(
      app, "--difficulty",
      {{"any", v1::COUNTDOWN_DIFFICULTY_ANY},
       {"easy", v1::COUNTDOWN_DIFFICULTY_EASY},
       {"medium", v1::COUNTDOWN_DIFFICULTY_MEDIUM},
       {"hard", v1::COUNTDOWN_DIFFICULTY_HARD}},
      [=](v1::CountdownDifficulty difficulty) { game()->set_difficulty(difficulty); },
      "The target takes up to 3 tiles, 4, or more (any)");
  app.add_flag_callback(
      "--solvable-only", [=] { game()->set_solvable_only(true); },
      "Deal only targets that can be reached");
  AddNumber(
      app, "--seconds", [=](int n) { game()->set_seconds(n); },
      "Time to think (60 in a race, else 30)");
  AddNumber(
      app, "--working-seconds", [=](int n) { game()->set_working_seconds(n); },
      "Time to type the working after declaring (45)");
  AddNumber(
      app, "--pick-seconds", [=](int n) { game()->set_pick_seconds(n); },
      "Time to ask for large numbers (60)");
}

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

void AddAlertFlags(CLI::App& app, std::optional<v1::AlertDestination>& alerts) {
  CLI::Option* phone = app.add_option_function<std::string>(
      "--alert-phone",
      [&alerts](const std::string& to) { alerts.emplace().set_phone(CleanLine(to)); },
      "Get an SMS when your lock opens or freezes a keypad");
  CLI::Option* topic = app.add_option_function<std::string>(
      "--alert-topic",
      [&alerts](const std::string& to) { alerts.emplace().set_topic(CleanLine(to)); },
      "Get the same as a push message, on this ntfy topic");
  phone->type_name("NUMBER")->check(NotEmpty);
  topic->type_name("TOPIC")->check(NotEmpty)->excludes(phone);
}

void AddAllow(CLI::App& parent, Allowing& allowing) {
  CLI::App& app = *parent.add_subcommand("allow", "Allow more attempts at your lock");
  app.add_option("CODE", allowing.code, "The room's four letters")->required();
  AddNumber(
      app, "--attempts", [&allowing](int n) { allowing.attempts = n; },
      "How many more (the room's limit again)");
  app.add_option("--player", allowing.player, "Whose keypad (everyone who is waiting)")
      ->type_name("NAME")
      ->check(NotEmpty);
  app.add_flag_callback(
         "--refuse", [&allowing] { allowing.attempts = 0; }, "Allow no more")
      ->excludes("--attempts");
}

void AddCommonFlags(CLI::App& app, Arguments& arguments) {
  Options& options = arguments.options;
  const auto read_server = [&options](const std::string& typed) {
    const auto address = ReadAddress(typed);
    if (!address) throw CLI::ValidationError("--server", address.error().message);
    options.server = *address;
  };
  app.add_option_function<std::string>("--server", read_server, "The server (one on this computer)")
      ->type_name("HOST[:PORT]")
      ->envname("PARLOUR_SERVER");
  app.add_option("--name", options.name, "What others call you (your login name)")
      ->type_name("NAME");
  app.add_option("--password", options.password, "The server's password (asked for if needed)")
      ->type_name("PASSWORD")
      ->envname("PARLOUR_PASSWORD");
  app.add_flag("--tls", arguments.tls, "Use TLS, and trust the system's authorities");
  app.add_option("--tls-ca", arguments.tls_ca, "Use TLS, and trust this authority or certificate")
      ->type_name("FILE")
      ->check(NotEmpty)
      ->envname("PARLOUR_TLS_CA");
  app.add_flag("--plain", options.plain, "Print line by line, for pipes and screen readers");
  app.add_flag("--json", arguments.json, "With rooms, solve, check, sweep or lab: JSON lines");
  app.set_version_flag("--version", "parlour " PARLOUR_VERSION);
}

void AddCommands(CLI::App& app, Arguments& arguments) {
  CLI::App& host = *app.add_subcommand("host", "Make a room for lock, number or countdown");
  host.add_flag_callback(
      "--lan", [&arguments] { arguments.hosting.reach = Reach::kNetwork; },
      "Let other computers on the network join");
  host.add_flag("--private", arguments.hosting.unlisted, "Keep the room out of lists");
  host.add_option("--room-password", arguments.hosting.password,
                  "Make the room private, and let in only those who know this")
      ->type_name("PASSWORD")
      ->check(NotEmpty);
  AddAlertFlags(host, arguments.hosting.alerts);
  AddLock(host, arguments.hosting);
  AddNumberGame(host, arguments.hosting);
  AddCountdown(host, arguments.hosting);
  for (CLI::App* entry : {app.add_subcommand("join", "Take a seat in a room"),
                          app.add_subcommand("watch", "Watch a room")}) {
    entry->add_option("CODE", arguments.joining.code, "The room's four letters")->required();
    entry
        ->add_option("--room-password", arguments.joining.password,
                     "The room's password (asked for if needed)")
        ->type_name("PASSWORD");
  }
  AddAlertFlags(*app.get_subcommand("join"), arguments.joining.alerts);
  AddAllow(app, arguments.allowing);
  app.add_subcommand("rooms", "List the rooms");
  AddSolve(app, arguments);
  AddCheck(app, arguments.checking);
  app.add_subcommand("sweep", "Count the television Countdown puzzles that can be solved");
  AddTrick(app, arguments.trick);
  AddLab(app, arguments.experiment);
}

}  // namespace

Exit RunCommandLine(int argc, char** argv) {
  CLI::App app("Three number games, alone or with friends. With no command, opens a menu.",
               "parlour");
  app.fallthrough();  // Common flags may follow the command.
  app.require_subcommand(0, 1);
  app.footer(
      "Defaults are in brackets. The options of parlour itself go with any command,\nand those of "
      "host with any game.");
  Arguments arguments;
  AddCommonFlags(app, arguments);
  AddCommands(app, arguments);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::kDone;
  } catch (const CLI::ParseError& error) {
    return Complain(CleanLine(error.what()) + "\nRun with --help to see the commands and flags.",
                    Exit::kWrongUsage);
  }
  const auto chosen = app.get_subcommands();
  return RunCommand(chosen.empty() ? "" : chosen.front()->get_name(), arguments);
}

}  // namespace parlour::client
