#include "client/console/session/input/room_options.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <google/protobuf/util/field_mask_util.h>

#include <algorithm>
#include <deque>
#include <sstream>

#include "client/console/games/catalogue.h"
#include "client/console/session/input/typed_line.h"
#include "common/options/rules.h"
#include "common/text/nearest.h"
#include "common/text/text.h"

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

  std::string path_prefix;  // Such as "lock.", or empty for an option of the room.

  std::string Name() const { return OptionName(*field); }
  std::string Path() const { return path_prefix + std::string(field->name()); }
  bool IsSwitch() const { return field->type() == Field::TYPE_BOOL; }

  bool IsSeed() const { return Path() == "seed"; }
  std::vector<std::string> Choices() const { return ChoicesOf(*field); }

  std::string Value() const {
    const auto& fields = *owner->GetReflection();
    if (IsSeed())
      return static_cast<const v1::RoomConfig*>(owner)->hidden().seed() ? "hidden" : "none";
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
    } else if (IsSeed()) {
      const auto seed = ParseInteger(word);
      if (!seed) return false;
      fields.SetInt64(owner, field, *seed);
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

std::vector<Setting> SettingsOf(v1::RoomConfig& config) {
  std::vector<Setting> settings;
  const auto add = [&](Message* owner, const std::string& path_prefix) {
    for (int index = 0; index < owner->GetDescriptor()->field_count(); ++index) {
      const Field* field = owner->GetDescriptor()->field(index);
      // The only text is a set's title, which is no option of the game.
      if (field->message_type() == nullptr && field->type() != Field::TYPE_STRING)
        settings.push_back({owner, field, path_prefix});
    }
  };
  if (const Field* game = v1::RoomConfig::descriptor()->FindFieldByNumber(config.game_case())) {
    add(v1::RoomConfig::GetReflection()->MutableMessage(&config, game),
        fmt::format("{}.", game->name()));
  }
  add(&config, "");
  return settings;
}

// Options may also be typed as they are after `parlour host`, with dashes and equals signs.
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
  return Refuse(
      reason::kSyntax, "Put {value} after {option}.",
      "value"_a = choices.empty() ? "a whole number" : fmt::format("{}", fmt::join(choices, "|")),
      "option"_a = setting.Name());
}

// Takes one change off the front of the words, and gives the path of its field.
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
      return setting.Path();
    }
    if (setting.IsSwitch() && word == "no-" + name && setting.Take("off")) return setting.Path();
    if (std::ranges::count(setting.Choices(), word) > 0 && setting.Take(word))
      return setting.Path();
    known.push_back(name);
  }
  if (const auto meant = Nearest(word, known)) {
    return Refuse(reason::kSyntax, "This game has no such option. Did you mean {meant}?",
                  "meant"_a = *meant);
  }
  return Refuse(reason::kSyntax,
                "This game has no such option or value. Type options to see them.");
}

// `game` is the name of a new game, or empty.
Result<v1::UpdateRoomRequest> Changed(const v1::RoomConfig& config, std::deque<std::string> words,
                                      const std::string& game = "") {
  v1::UpdateRoomRequest request;
  *request.mutable_config() = config;
  const auto settings = SettingsOf(*request.mutable_config());
  while (!words.empty()) {
    const auto path = TakeChange(settings, words);
    PARLOUR_TRY(path);
    request.add_changed_fields(*path);
  }
  if (!game.empty()) request.add_changed_fields(game);
  // `hidden` goes back, so that the room keeps the host's own puzzles.
  google::protobuf::FieldMask sent;
  *sent.mutable_paths() = request.changed_fields();
  sent.add_paths("hidden");
  google::protobuf::util::FieldMaskUtil::TrimMessage(sent, request.mutable_config());
  return request;
}

}  // namespace

std::vector<std::string> ChoicesOf(const Field& field) {
  std::vector<std::string> choices;
  const auto* type = field.enum_type();
  for (int index = 1; type != nullptr && index < type->value_count(); ++index) {
    choices.push_back(options::ValueName(field, index));
  }
  return choices;
}

std::string OptionName(const Field& field) { return Dashed(field.name()); }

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

Result<v1::UpdateRoomRequest> WithOptions(const v1::RoomConfig& current, std::string_view typed) {
  return Changed(current, OptionWords(typed));
}

Result<v1::UpdateRoomRequest> WithGame(const v1::RoomConfig& current, std::string_view typed) {
  auto words = OptionWords(typed);
  const std::string name = words.empty() ? "" : words.front();
  const auto names = GameNames();
  if (std::ranges::count(names, name) == 0) {
    if (const auto meant = Nearest(name, names)) {
      return Refuse(reason::kSyntax, "There is no such game. Did you mean game {meant}?",
                    "meant"_a = *meant);
    }
    return Refuse(reason::kSyntax, "Name the game, as in: game {games}",
                  "games"_a = fmt::join(names, "|"));
  }
  words.pop_front();
  v1::RoomConfig config = current;
  config.clear_game();
  v1::RoomConfig::GetReflection()->MutableMessage(
      &config, v1::RoomConfig::descriptor()->FindFieldByName(name));
  return Changed(config, words, name);
}

}  // namespace parlour::client
