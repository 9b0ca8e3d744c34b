#include "common/options/tables.h"

#include <google/protobuf/text_format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace parlour::options {
namespace {

// The default number of rounds depends on the game, and on who is seated when a match starts.
std::vector<Rule> RoomRules() {
  return {
      NotInTournaments("clocks", 1),
      {"clocks", 1, 0, 1},
      NotInTournaments("wait_for_host"),
      NotInTournaments("seed"),
      NotInTournaments("teams"),
      {"teams", {}, 2, kMostTeams},
      {"rounds", {}, 1, 100},
      {.option = "seats", .usual = 2, .in_tournaments = true, .effect = kIgnored},
      {"seats", 64, 1, 64},
      {"pause_seconds", 5, 0, 600},
  };
}

Table Completed(Table table, bool tournament) {
  std::ranges::copy(RoomRules(), std::back_inserter(table.rules));
  // Nobody's time may run while another has the device, and everyone must get to see each result.
  table.one_device.insert(table.one_device.end(),
                          {Always("clocks", 0), Always("wait_for_host", 1)});
  if (!tournament) std::erase_if(table.rules, std::mem_fn(&Rule::in_tournaments));
  std::erase_if(table.presets, [&](v1::Preset preset) {
    return tournament && !Apply(table.rules, *preset.mutable_config());
  });
  return table;
}

std::map<int, Table> AllTables(bool tournament) {
  return {{v1::GAME_LOCK, Completed(LockTable(), tournament)},
          {v1::GAME_NUMBER, Completed(NumberTable(), tournament)},
          {v1::GAME_COUNTDOWN, Completed(CountdownTable(), tournament)}};
}

}  // namespace

v1::Preset MakePreset(const std::string& name, const std::string& config) {
  v1::Preset preset;
  preset.set_name(name);
  v1::RoomConfig& options = *preset.mutable_config();
  if (!google::protobuf::TextFormat::ParseFromString(config, &options))
    throw std::logic_error("The preset " + name + " cannot be read.");
  if (name == "family" || name == "class") {
    options.set_wait_for_host(true);
    options.set_for_children(true);
  }
  if (name == "family" || name == "class" || name == "club") options.set_clocks(name != "family");
  if (name == "club") options.set_pause_seconds(15);
  if (name == "class") {
    preset.set_spectate(true);
    preset.set_chat(v1::CHAT_MODE_BETWEEN_ROUNDS);
  }
  return preset;
}

const Table& TableOf(int game, bool tournament) {
  static const auto kForRooms = AllTables(false);
  static const auto kForTournaments = AllTables(true);
  return (tournament ? kForTournaments : kForRooms).at(game);
}

const v1::Preset* FindPreset(int game, std::string_view name) {
  const auto& presets = TableOf(game).presets;
  const auto found = std::ranges::find(presets, name, &v1::Preset::name);
  return found == presets.end() ? nullptr : &*found;
}

v1::RoomConfig HeadToHead(int game) {
  v1::RoomConfig config = TableOf(game).presets.front().config();
  config.clear_clocks();
  config.clear_pause_seconds();
  return config;
}

v1::GameOptions AsMessage(int game, bool tournament) {
  const Table& table = TableOf(game, tournament);
  v1::GameOptions message;
  message.set_game(static_cast<v1::Game>(game));
  message.mutable_presets()->Add(table.presets.begin(), table.presets.end());
  for (const Rule& rule : table.rules) {
    v1::OptionRule& added = *message.add_rules();
    added.set_option(std::string(rule.option));
    if (rule.usual) added.set_default_value(*rule.usual);
    added.set_least(rule.least);
    added.set_most(rule.most);
    added.set_at_most_option(std::string(rule.at_most));
    added.set_when_option(std::string(rule.when.option));
    if (!rule.when.option.empty()) added.set_when_value(rule.when.value);
    added.set_when_not(rule.when.negated);
    added.set_effect(rule.effect);
  }
  return message;
}

}  // namespace parlour::options
