#include "client/console/commands/game_flags.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <filesystem>
#include <fstream>
#include <string>

#include "client/console/commands/flags.h"
#include "client/console/games/catalogue.h"
#include "client/console/session/input/room_options.h"
#include "common/options/tables.h"

namespace parlour::client {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

void AddRoomFlags(CLI::App& app, int game, v1::RoomConfig& room) {
  AddNumber(
      app, "--rounds", [&room](int n) { room.set_rounds(n); },
      "Rounds in a match (depends on the game)");
  AddNumber(
      app, "--seats", [&room](int n) { room.set_seats(n); },
      WithDefault("Most players", game, "seats"));
  AddNumber(
      app, "--pause-seconds", [&room](int n) { room.set_pause_seconds(n); },
      WithDefault("Pause between rounds", game, "pause_seconds"));
  AddNumber(
      app, "--teams", [&room](int n) { room.set_teams(n); }, "Deal the seats into this many teams");
  const auto read_seed = [&room](const std::string& typed) {
    const auto seed = ParseInteger(typed);
    if (!seed)
      throw CLI::ValidationError("--seed",
                                 fmt::format("\"{}\" is not a usable number", Excerpt(typed)));
    room.set_seed(*seed);
  };
  app.add_option_function<std::string>("--seed", read_seed,
                                       "Deal the same puzzles as other rooms with this seed")
      ->type_name("N");
  app.add_flag_callback(
      "--hints", [&room] { room.set_hints(true); }, "Let players ask for hints, which cost points");
  app.add_flag_callback(
      "--wait-for-host", [&room] { room.set_wait_for_host(true); },
      "Keep each result up until the host moves on");
  app.add_flag_callback(
      "--for-children", [&room] { room.set_for_children(true); },
      "Say nothing of ratings or of passed checks");
  app.add_flag_callback(
      "--no-clocks", [&room] { room.set_clocks(false); }, "Play without deadlines");
}

// The kind of flag follows the field's type. `options` selects the game, and gives its config.
void AddOptionFlag(CLI::App& app, const std::function<Message*()>& options,
                   const FieldDescriptor* field, const std::string& help) {
  const std::string flag = "--" + OptionName(*field);
  if (field->type() == FieldDescriptor::TYPE_BOOL) {
    app.add_flag_callback(
        flag, [=] { options()->GetReflection()->SetBool(options(), field, true); }, help);
  } else if (const Lines choices = ChoicesOf(*field); !choices.empty()) {
    std::map<std::string, int> values;
    for (int index = 0; index < std::ssize(choices); ++index) values[choices[index]] = index + 1;
    const auto set = [=](int value) {
      options()->GetReflection()->SetEnumValue(options(), field, value);
    };
    AddChoice<int>(app, flag, values, set, help);
  } else {
    AddNumber(
        app, flag, [=](int n) { options()->GetReflection()->SetInt32(options(), field, n); }, help);
  }
}

}  // namespace

void AddGames(CLI::App& command, v1::RoomConfig& config) {
  for (const GameUi* game : GameUis()) {
    const GameInfo info = game->Info();
    std::string help(info.tagline);
    help.front() = static_cast<char>(std::toupper(help.front()));
    CLI::App& app = *command.add_subcommand(std::string(info.name), help);
    const FieldDescriptor* field = v1::RoomConfig::descriptor()->FindFieldByNumber(info.game);
    const auto options = [&config, field] {
      return v1::RoomConfig::GetReflection()->MutableMessage(&config, field);
    };
    app.callback(options);
    AddRoomFlags(app, info.game, config);
    for (const OptionHelp& option : game->Flags()) {
      AddOptionFlag(
          app, options, field->message_type()->FindFieldByName(option.field),
          WithDefault(option.help, info.game, fmt::format("{}.{}", info.name, option.field)));
    }
    game->AddSpecialFlags(app, config);
  }
}

void AddPuzzlesFlag(CLI::App& app, const std::string& example,
                    const std::function<Result<>(std::istream&)>& read) {
  const auto read_file = [read](const std::string& path) {
    std::error_code ignored;
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path, ignored))
      throw CLI::ValidationError("--puzzles", CleanLine(path) + " cannot be read.");
    if (const auto done = read(file); !done)
      throw CLI::ValidationError("--puzzles", done.error().message);
  };
  app.add_option_function<std::string>(
         "--puzzles", read_file, "Play a round for each line of this file, such as " + example)
      ->type_name("FILE")
      ->excludes("--rounds");
}

std::string WithDefault(const std::string& help, int game, std::string_view path) {
  const auto& config = *v1::RoomConfig::descriptor();
  Lines defaults;
  for (const options::Rule& rule : options::TableOf(game).rules) {
    if (rule.option != path || !rule.usual || rule.effect != v1::OPTION_EFFECT_RANGE ||
        !rule.at_most.empty())
      continue;
    std::string usual = options::ValueName(options::FieldAt(config, path), *rule.usual);
    if (!rule.when.option.empty()) {
      const FieldDescriptor& other = options::FieldAt(config, rule.when.option);
      usual += " with --" + OptionName(other);
      if (other.enum_type() != nullptr) usual += " " + options::ValueName(other, rule.when.value);
    }
    defaults.insert(defaults.begin(), usual);  // The rule without a condition is last in a table.
  }
  return defaults.empty() ? help : fmt::format("{} ({})", help, fmt::join(defaults, "; "));
}

std::string FlagAdvice(const Failure& failure) {
  const Arguments& named = failure.arguments;
  if (!failure.Is(reason::kBadConfig) || !named.contains("option") || !named.contains("other"))
    return "";
  std::string advice =
      fmt::format("Change or leave out --{} or --{}.", named.at("option"), named.at("other"));
  std::ranges::replace(advice, '_', '-');
  return " " + CleanLine(advice);
}

Exit PrintNoGameError(std::string_view command) {
  return PrintError(
      fmt::format("Name the game: parlour {} {}", command, fmt::join(GameNames(), "|")),
      Exit::kWrongUsage);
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

}  // namespace parlour::client
