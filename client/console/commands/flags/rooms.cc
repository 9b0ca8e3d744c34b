// The commands that call a server.
#include <optional>
#include <string>

#include "client/console/commands/flags.h"
#include "client/console/commands/flags/commands.h"

namespace parlour::client {
namespace {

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

void AddLanFlag(CLI::App& app, Arguments& arguments, const std::string& help) {
  app.add_flag_callback("--lan", [&arguments] { arguments.reach = Reach::kNetwork; }, help);
}

void AddHost(CLI::App& app, Arguments& arguments) {
  CLI::App& host = *app.add_subcommand("host", "Make a room for lock, number or countdown");
  Hosting& hosting = arguments.hosting;
  AddLanFlag(host, arguments, "Let other computers on the network join");
  AddNumber(host, "--bots", [&hosting](int n) { hosting.bots = n; }, "Seat this many bots");
  AddChoice<v1::BotLevel>(
      host, "--bot-level",
      {{"easy", v1::BOT_LEVEL_EASY},
       {"normal", v1::BOT_LEVEL_NORMAL},
       {"hard", v1::BOT_LEVEL_HARD}},
      [&hosting](v1::BotLevel level) { hosting.bot_level = level; }, "How well they play (normal)");
  host.add_flag("--spectate", hosting.spectate, "Run the room without taking a seat");
  host.add_flag("--private", hosting.unlisted, "Keep the room out of lists");
  host.add_option("--room-password", hosting.password,
                  "Make the room private, and let in only those who know this")
      ->type_name("PASSWORD")
      ->check(NotEmpty);
  AddAlertFlags(host, hosting.alerts);
  AddGames(host, hosting.config);
}

constexpr const char* kLanResultsHelp = "Read the games that this computer hosted with --lan";

void AddRatings(CLI::App& parent, Arguments& arguments) {
  CLI::App& app = *parent.add_subcommand("ratings", "Show ratings, or a player's recent matches");
  Ranking& ranking = arguments.ranking;
  AddChoice<v1::Game>(
      app, "GAME",
      {{"lock", v1::GAME_LOCK}, {"number", v1::GAME_NUMBER}, {"countdown", v1::GAME_COUNTDOWN}},
      [&ranking](v1::Game game) { ranking.game = game; }, "The game (all three)");
  app.add_option("--player", ranking.player, "Show this player's recent matches")
      ->type_name("NAME")
      ->check(NotEmpty);
  app.add_flag("--mine", ranking.mine, "Show your own")->excludes("--player");
  AddLanFlag(app, arguments, kLanResultsHelp);
}

void AddReplay(CLI::App& parent, Arguments& arguments) {
  CLI::App& app = *parent.add_subcommand("replay", "Step through a finished match");
  Replaying& replaying = arguments.replaying;
  app.add_option("ROOM", replaying.room, "The room's four letters, or its id")
      ->required()
      ->check(NotEmpty);
  AddNumber(
      app, "--match", [&replaying](int n) { replaying.match = n; },
      "Which of the room's matches (the latest)");
  const auto read_file = [&replaying](const CLI::results_t& words) {
    replaying.csv = words.empty() ? "" : words.front();
    return true;
  };
  app.add_option("--csv", read_file, "Export its results instead (to standard output)")
      ->type_name("[FILE]")
      ->expected(0, 1);
  AddLanFlag(app, arguments, kLanResultsHelp);
}

}  // namespace

void AddRoomCommands(CLI::App& app, Arguments& arguments) {
  AddHost(app, arguments);
  CLI::App& quick = *app.add_subcommand("quick", "Play whoever else is waiting for the same game");
  AddLanFlag(quick, arguments, "Use a server on the network, or start one there");
  AddGames(quick, arguments.hosting.config);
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
  app.add_subcommand("find", "List the servers on the network, and their rooms");
}

void AddResultCommands(CLI::App& app, Arguments& arguments) {
  AddRatings(app, arguments);
  AddReplay(app, arguments);
}

}  // namespace parlour::client
