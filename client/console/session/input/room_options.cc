#include "client/console/session/input/room_options.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <optional>
#include <set>
#include <sstream>

#include "client/console/session/input/typed_line.h"
#include "common/base/nearest.h"
#include "common/base/text.h"
#include "common/games/number/magic_lists.h"

namespace parlour::client {
namespace {

using Field = google::protobuf::FieldDescriptor;
using google::protobuf::Message;

std::string Dashed(std::string_view name) {
  std::string dashed = Folded(name);
  std::ranges::replace(dashed, '_', '-');
  return dashed;
}

// One field of the room's config or of its game's.
struct Setting {
  Message* owner;
  const Field* field;

  std::string Name() const { return Dashed(field->name()); }
  bool IsSwitch() const { return field->type() == Field::TYPE_BOOL; }

  // An enum's values in the order of their numbers, from 1.
  std::vector<std::string> Choices() const {
    std::vector<std::string> choices;
    const auto* type = field->enum_type();
    for (int index = 1; type != nullptr && index < type->value_count(); ++index) {
      const auto prefix = type->value(0)->name().rfind('_') + 1;
      choices.push_back(Dashed(type->value(index)->name().substr(prefix)));
    }
    return choices;
  }

  std::string Value() const {
    const auto& fields = *owner->GetReflection();
    if (field->has_presence() && !fields.HasField(*owner, field)) return "default";
    if (IsSwitch()) return fields.GetBool(*owner, field) ? "on" : "off";
    if (field->enum_type() == nullptr) return std::to_string(fields.GetInt32(*owner, field));
    const auto choices = Choices();
    const int number = fields.GetEnumValue(*owner, field);
    return number >= 1 && number <= std::ssize(choices) ? choices[number - 1] : "default";
  }

  // Says whether the word is a value of this option.
  bool Take(const std::string& word) const {
    const auto& fields = *owner->GetReflection();
    const auto choices = Choices();
    if (word == "default") {
      fields.ClearField(owner, field);
    } else if (IsSwitch()) {
      const bool on = word == "on" || word == "true" || word == "yes" || word == "1";
      if (!on && word != "off" && word != "false" && word != "no" && word != "0") return false;
      fields.SetBool(owner, field, on);
    } else if (const auto found = std::ranges::find(choices, word); found != choices.end()) {
      fields.SetEnumValue(owner, field, static_cast<int>(found - choices.begin()) + 1);
    } else if (const auto number = ReadInt(word); number && choices.empty()) {
      fields.SetInt32(owner, field, *number);
    } else {
      return false;
    }
    return true;
  }
};

const google::protobuf::OneofDescriptor* GameOneof() {
  return v1::RoomConfig::descriptor()->FindOneofByName("game");
}

std::vector<Setting> SettingsOf(v1::RoomConfig& config) {
  const auto& fields = *v1::RoomConfig::GetReflection();
  std::vector<Message*> owners = {&config};
  if (const Field* game = fields.GetOneofFieldDescriptor(config, GameOneof())) {
    owners.insert(owners.begin(), fields.MutableMessage(&config, game));
  }
  std::vector<Setting> settings;
  for (Message* owner : owners) {
    for (int index = 0; index < owner->GetDescriptor()->field_count(); ++index) {
      const Field* field = owner->GetDescriptor()->field(index);
      if (field->message_type() == nullptr) settings.push_back({owner, field});
    }
  }
  return settings;
}

// A view cannot tell a default from a choice. These depend on other options, so where one has its
// default it is left for the server to fill in again.
v1::RoomConfig WithoutDependentDefaults(v1::RoomConfig config) {
  if (config.has_lock()) {
    v1::LockConfig& lock = *config.mutable_lock();
    const bool limited = lock.clues() == v1::LOCK_CLUES_PEGS && !lock.practice();
    if (lock.attempt_limit() == (limited ? 12 : 0)) lock.clear_attempt_limit();
    if (lock.practice()) config.clear_clocks();
  } else if (config.has_number()) {
    v1::NumberConfig& number = *config.mutable_number();
    const bool lists = number.mode() == v1::NUMBER_MODE_LISTS;
    if (number.max() == (lists ? 31 : 100)) number.clear_max();
    if (number.find_seconds() == (lists ? 20 : 300)) number.clear_find_seconds();
  } else if (config.has_countdown()) {
    v1::CountdownConfig& countdown = *config.mutable_countdown();
    const bool declare = countdown.format() == v1::COUNTDOWN_FORMAT_DECLARE;
    if (countdown.seconds() == (declare ? 30 : 60)) countdown.clear_seconds();
  }
  return config;
}

// The options that a change of mode or rules can leave without a meaning.
std::set<std::string> RuledOut(const v1::RoomConfig& config) {
  if (config.lock().practice()) return {"mode"};
  if (config.lock().mode() == v1::LOCK_MODE_DUEL) return {"house"};
  if (config.has_countdown() && config.countdown().rules() != v1::COUNTDOWN_RULES_TV) {
    return {"large"};
  }
  if (!config.has_number()) return {};
  if (config.number().mode() == v1::NUMBER_MODE_HIGHER_LOWER) return {"lies"};
  if (config.number().max() > number::kLargestListNumber) return {"house", "max"};
  return {"house"};
}

// Flags are welcome as they would be typed after `host`.
std::deque<std::string> OptionWords(std::string_view typed) {
  std::string text = Dashed(typed);
  std::ranges::replace(text, '=', ' ');
  std::istringstream stream(text);
  std::deque<std::string> words;
  for (std::string word; stream >> word;) {
    if (word.ends_with(',')) word.pop_back();
    words.push_back(word.starts_with("--") ? word.substr(2) : word);
  }
  return words;
}

Result<> TakeValue(const Setting& setting, std::deque<std::string>& words) {
  if (!words.empty() && setting.Take(words.front())) {
    words.pop_front();
    return Ok{};
  }
  if (setting.IsSwitch() && setting.Take("on")) return Ok{};
  const auto choices = setting.Choices();
  return Refuse(reason::kSyntax, "Put {} after {}.",
                choices.empty() ? "a whole number" : fmt::format("{}", fmt::join(choices, "|")),
                setting.Name());
}

// Takes one change off the front of the words, and gives the name of its option.
Result<std::string> TakeChange(const std::vector<Setting>& settings,
                               std::deque<std::string>& words) {
  const std::string word = words.front();
  words.pop_front();
  std::vector<std::string> known;
  for (const Setting& setting : settings) {
    const std::string name = setting.Name();
    const bool in_two = !words.empty() && word + '-' + words.front() == name;
    if (in_two) words.pop_front();
    if (in_two || word == name) {
      PARLOUR_TRY(TakeValue(setting, words));
      return name;
    }
    if (setting.IsSwitch() && word == "no-" + name && setting.Take("off")) return name;
    if (std::ranges::count(setting.Choices(), word) > 0 && setting.Take(word)) return name;
    known.push_back(name);
  }
  if (const auto meant = Nearest(word, known)) {
    return Refuse(reason::kSyntax, "This game has no such option. Did you mean {}?", *meant);
  }
  return Refuse(reason::kSyntax,
                "This game has no such option or value. Type options to see them.");
}

Result<v1::RoomConfig> Changed(v1::RoomConfig config, std::deque<std::string> words) {
  const auto settings = SettingsOf(config);
  std::set<std::string> typed;
  while (!words.empty()) {
    const auto name = TakeChange(settings, words);
    PARLOUR_TRY(name);
    typed.insert(*name);
  }
  const auto ruled_out = RuledOut(config);
  for (const Setting& setting : settings) {
    if (ruled_out.contains(setting.Name()) && !typed.contains(setting.Name())) {
      setting.Take("default");
    }
  }
  return config;
}

}  // namespace

std::vector<RoomOption> OptionsOf(const v1::RoomConfig& config) {
  v1::RoomConfig copy = config;
  std::vector<RoomOption> options;
  for (const Setting& setting : SettingsOf(copy)) {
    options.push_back(
        {setting.Name(), setting.Value(),
         setting.IsSwitch() ? "on|off" : fmt::format("{}", fmt::join(setting.Choices(), "|"))});
  }
  return options;
}

std::vector<std::string> GameNames() {
  std::vector<std::string> names;
  names.reserve(GameOneof()->field_count());
  for (int index = 0; index < GameOneof()->field_count(); ++index) {
    names.emplace_back(GameOneof()->field(index)->name());
  }
  return names;
}

Result<v1::RoomConfig> WithOptions(const v1::RoomConfig& current, std::string_view typed) {
  return Changed(WithoutDependentDefaults(current), OptionWords(typed));
}

Result<v1::RoomConfig> WithGame(const v1::RoomConfig& current, std::string_view typed) {
  auto words = OptionWords(typed);
  const std::string name = words.empty() ? "" : words.front();
  const auto names = GameNames();
  if (std::ranges::count(names, name) == 0) {
    if (const auto meant = Nearest(name, names)) {
      return Refuse(reason::kSyntax, "There is no such game. Did you mean game {}?", *meant);
    }
    return Refuse(reason::kSyntax, "Name the game, as in: game {}", fmt::join(names, "|"));
  }
  words.pop_front();
  v1::RoomConfig config = WithoutDependentDefaults(current);
  config.clear_game();
  v1::RoomConfig::GetReflection()->MutableMessage(
      &config, v1::RoomConfig::descriptor()->FindFieldByName(name));
  return Changed(config, words);
}

}  // namespace parlour::client
