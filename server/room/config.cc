#include "server/room/config.h"

#include <fmt/ranges.h>
#include <google/protobuf/util/field_mask_util.h>
#include <google/protobuf/util/message_differencer.h>

#include "common/options/tables.h"
#include "common/text/text.h"
#include "server/games/catalogue.h"

namespace parlour::room {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::FieldMask;
using google::protobuf::Message;
using google::protobuf::util::FieldMaskUtil;

// Ignoring a newer client's unknown fields would give it a different game from the one it asked
// for.
Result<> CheckAllKnown(v1::RoomConfig config) {
  const std::size_t size = config.ByteSizeLong();
  config.DiscardUnknownFields();
  if (config.ByteSizeLong() == size) return Ok{};
  return Refuse(reason::kBadConfig,
                "This server does not know that game, or one of its options. It may be older than "
                "your program.");
}

// Selects the game in the config, and returns its options.
Message& GameOptions(v1::RoomConfig& config, int game) {
  return *v1::RoomConfig::GetReflection()->MutableMessage(
      &config, v1::RoomConfig::descriptor()->FindFieldByNumber(game));
}

// Null unless the config's game can have puzzles of the host's own.
const FieldDescriptor* PuzzlesField(const v1::RoomConfig& config) {
  const FieldDescriptor* game = v1::RoomConfig::descriptor()->FindFieldByNumber(config.game_case());
  return game == nullptr ? nullptr : game->message_type()->FindFieldByName("puzzles");
}

// Moves the seed and the puzzles out of `config` and returns them. `config.hidden` then says what
// was moved.
v1::RoomConfig TakeSecretOptions(v1::RoomConfig& config) {
  v1::RoomConfig secret;
  if (config.has_seed()) {
    secret.set_seed(config.seed());
    config.clear_seed();
    config.mutable_hidden()->set_seed(true);
  }
  if (const int puzzles = CountPuzzles(config); puzzles > 0) {
    Message& options = GameOptions(config, config.game_case());
    options.GetReflection()->SwapFields(&options, &GameOptions(secret, config.game_case()),
                                        {PuzzlesField(config)});
    config.mutable_hidden()->set_puzzles(puzzles);
  }
  return secret;
}

// A client never sees the seed or the puzzles, so the room keeps those that `config` lacks.
void KeepSecrets(v1::RoomConfig current, bool seed, bool puzzles, v1::RoomConfig& config) {
  v1::RoomConfig kept = TakeSecretOptions(current);
  const v1::RoomConfig given = TakeSecretOptions(config);
  if (!seed) kept.clear_seed();
  if (!puzzles || given.game_case() != 0 || config.game_case() != current.game_case())
    kept.clear_game();
  config.MergeFrom(kept);
  config.MergeFrom(given);
}

Result<v1::RoomConfig, options::Broken> Resolve(v1::RoomConfig config, bool tournament) {
  config.clear_hidden();
  config.MergeFrom(TakeSecretOptions(config));  // This fills in `hidden`.
  config.hidden().puzzles() > 0 ? config.clear_rounds() : config.clear_title();
  if (config.teams() == 0) config.clear_teams();
  PARLOUR_TRY(options::Apply(options::TableOf(config.game_case(), tournament).rules, config));
  return config;
}

// Clears each option that conflicts with those in `changed`. A conflict among the changed ones
// stays, to be refused.
void DropConflicts(v1::RoomConfig& config, const FieldMask& changed) {
  const auto drop = [&](std::string_view path) {
    return !path.empty() && !FieldMaskUtil::IsPathInFieldMask(std::string(path), changed) &&
           options::Clear(config, path);
  };
  for (const options::Rule& rule : options::TableOf(config.game_case()).rules) {
    if (rule.replaces && FieldMaskUtil::IsPathInFieldMask(std::string(rule.option), changed))
      drop(rule.when.option);
  }
  for (auto resolved = Resolve(config, false); !resolved; resolved = Resolve(config, false)) {
    const options::Rule& rule = resolved.error().rule;
    if (!drop(rule.option) && (rule.effect != options::kOnlyDefault || !drop(rule.when.option)))
      return;
  }
}

std::vector<std::string> SetFieldsOf(const Message& message, const std::string& prefix = "") {
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  std::vector<std::string> paths;
  paths.reserve(fields.size());
  for (const FieldDescriptor* field : fields) paths.push_back(prefix + std::string(field->name()));
  return paths;
}

// What a request changes.
struct Change {
  int game;
  bool replaces_game = false;
  FieldMask
      fields;  // A game that is replaced is here as those of its options that the request sets.
};

Result<Change> ReadChange(v1::RoomConfig given, std::vector<std::string> paths, int current_game) {
  Change change{.game = current_game};
  if (paths.empty()) paths = SetFieldsOf(given);
  for (const std::string& path : paths) {
    // IsValidPath ignores the empty parts of a path.
    if (fmt::format(".{}.", path).find("..") != std::string::npos ||
        !FieldMaskUtil::IsValidPath<v1::RoomConfig>(path))
      return Refuse(reason::kBadConfig,
                    "\"{path}\" in changed_fields is not a field of the config.",
                    "path"_a = Excerpt(path));
    const auto catalogue = Catalogue();
    const auto named =
        std::ranges::find(catalogue, path.substr(0, path.find('.')), &GameKind::name);
    const GameKind* game = named == catalogue.end() ? nullptr : &*named;
    if (game != nullptr) change.game = game->field;
    if (game == nullptr || path != game->name) {
      change.fields.add_paths(path);
      continue;
    }
    change.replaces_game = true;
    for (const std::string& option : SetFieldsOf(GameOptions(given, game->field), path + "."))
      change.fields.add_paths(option);
  }
  if (change.game != current_game) change.replaces_game = true;
  return change;
}

void CopyFields(const v1::RoomConfig& from, const FieldMask& fields, v1::RoomConfig& to) {
  FieldMaskUtil::MergeOptions replace;
  replace.set_replace_message_fields(true);
  replace.set_replace_repeated_fields(true);
  FieldMaskUtil::MergeMessageTo(from, fields, replace, &to);
}

v1::RoomConfig PresetConfig(int game, const std::string& name) {
  v1::RoomConfig config;
  if (const v1::Preset* preset = options::FindPreset(game, name)) config = preset->config();
  GameOptions(config, game);
  return config;
}

// An option that is set to off or to 0 differs from one that is not set.
bool Differs(const v1::RoomConfig& one, const v1::RoomConfig& other, const FieldDescriptor* field) {
  const auto& fields = *v1::RoomConfig::GetReflection();
  return fields.HasField(one, field) != fields.HasField(other, field) ||
         !google::protobuf::util::MessageDifferencer().CompareWithFields(one, other, {field},
                                                                         {field});
}

// Takes the game's options from the preset. Of the options that every game has, it takes only those
// in which the two presets differ. If only the game changes, the host's own choices among those
// stay.
void SwitchPreset(v1::AskedOptions& asked, int game, const std::string& name) {
  v1::RoomConfig& config = *asked.mutable_config();
  const v1::RoomConfig before = PresetConfig(config.game_case(), asked.preset());
  v1::RoomConfig after = PresetConfig(game, name);
  FieldMask different;
  for (int index = 0; index < v1::RoomConfig::descriptor()->field_count(); ++index) {
    const FieldDescriptor* field = v1::RoomConfig::descriptor()->field(index);
    const bool stays = name == asked.preset() && Differs(before, config, field);
    if (field->message_type() == nullptr && Differs(before, after, field) && !stays)
      different.add_paths(std::string(field->name()));
  }
  CopyFields(after, different, config);
  GameOptions(config, game).CopyFrom(GameOptions(after, game));
  asked.set_preset(options::FindPreset(game, name) == nullptr ? "" : name);
}

Result<> CheckPreset(int game, const std::string& name) {
  if (name.empty() || options::FindPreset(game, name) != nullptr) return Ok{};
  std::vector<std::string> names;
  for (const v1::Preset& preset : options::TableOf(game).presets) names.push_back(preset.name());
  return Refuse(reason::kBadConfig, "That game has no preset called {preset}. It has {choices}.",
                "preset"_a = Excerpt(name),
                "choices"_a = fmt::format("{}", fmt::join(names, ", ")));
}

Result<v1::AskedOptions> WhollyReplaced(const Options& current,
                                        const v1::UpdateRoomRequest& request) {
  v1::AskedOptions asked;
  v1::RoomConfig& config = *asked.mutable_config() = request.config();
  if (config.game_case() == v1::RoomConfig::GAME_NOT_SET) GameOptions(config, Catalogue()[0].field);
  KeepSecrets(current.resolved, config.hidden().seed(), config.hidden().puzzles() > 0, config);
  PARLOUR_TRY(CheckPreset(config.game_case(), request.preset()));
  asked.set_preset(request.preset());
  return asked;
}

Result<v1::AskedOptions> PartlyChanged(const Options& current,
                                       const v1::UpdateRoomRequest& request) {
  const v1::RoomConfig& given = request.config();
  const auto change =
      ReadChange(given, {request.changed_fields().begin(), request.changed_fields().end()},
                 current.resolved.game_case());
  PARLOUR_TRY(change);
  PARLOUR_TRY(CheckPreset(change->game, request.preset()));
  v1::AskedOptions asked = current.asked;
  if (request.has_preset() || change->replaces_game)
    SwitchPreset(asked, change->game,
                 request.has_preset() ? request.preset() : current.asked.preset());
  v1::RoomConfig& config = *asked.mutable_config();
  const bool keeps =
      given.has_hidden() || !FieldMaskUtil::IsPathInFieldMask("hidden", change->fields);
  KeepSecrets(current.resolved, keeps,
              keeps && (!change->replaces_game || given.hidden().puzzles() > 0), config);
  CopyFields(given, change->fields, config);
  DropConflicts(config, change->fields);
  return asked;
}

}  // namespace

Result<std::string> CleanTitle(const std::string& typed) {
  constexpr std::size_t kLongest = 60;
  std::string title = CleanLine(typed);
  if (!title.empty() && CountCharacters(title) <= kLongest) return title;
  return Refuse(reason::kBadName, "A title has 1 to {most} characters, and that has {length}.",
                "most"_a = kLongest, "length"_a = CountCharacters(title));
}

int CountPuzzles(const v1::RoomConfig& config) {
  const FieldDescriptor* puzzles = PuzzlesField(config);
  if (puzzles == nullptr) return 0;
  const Message& options = v1::RoomConfig::GetReflection()->GetMessage(
      config, v1::RoomConfig::descriptor()->FindFieldByNumber(config.game_case()));
  return options.GetReflection()->FieldSize(options, puzzles);
}

v1::RoomConfig WithPuzzles(v1::RoomConfig config, int first, int count) {
  v1::RoomConfig secret = TakeSecretOptions(config);
  const Message& all = GameOptions(secret, config.game_case());
  Message& options = GameOptions(config, config.game_case());
  const auto& fields = *options.GetReflection();
  for (int at = first; at < std::min(first + count, CountPuzzles(secret)); ++at) {
    fields.AddMessage(&options, PuzzlesField(config))
        ->CopyFrom(fields.GetRepeatedMessage(all, PuzzlesField(config), at));
  }
  return config;
}

Result<v1::RoomConfig> ResolveConfig(v1::RoomConfig config, bool tournament) {
  PARLOUR_TRY(CheckAllKnown(config));
  if (CountPuzzles(config) > kMostOwnPuzzles) {
    return Refuse(reason::kBadConfig, "A match has up to {most} puzzles, not {count}.",
                  "most"_a = kMostOwnPuzzles, "count"_a = CountPuzzles(config));
  }
  if (!config.title().empty()) {
    const auto title = CleanTitle(config.title());
    PARLOUR_TRY(title);
    config.set_title(*title);
  }
  if (config.game_case() == v1::RoomConfig::GAME_NOT_SET) GameOptions(config, Catalogue()[0].field);
  auto resolved = Resolve(std::move(config), tournament);
  if (!resolved) return resolved.error().refusal;
  PARLOUR_TRY(FindGame(resolved->game_case())->check_puzzles(*resolved));
  return *std::move(resolved);
}

v1::RoomConfig ShownConfig(v1::RoomConfig config) {
  TakeSecretOptions(config);
  return config;
}

void HideSecretOptions(v1::RoomConfig& config, Record& record) {
  if (config.has_hidden())
    *record.mutable_hidden()->mutable_secret_options() = TakeSecretOptions(config);
}

v1::RoomConfig WholeConfig(v1::RoomConfig shown, const Record& record) {
  shown.MergeFrom(record.hidden().secret_options());
  return shown;
}

v1::AskedOptions AskedIn(const Record& record, const v1::RoomConfig& shown) {
  v1::AskedOptions asked = record.asked();
  if (!record.has_asked()) *asked.mutable_config() = shown;
  return asked;
}

Result<Options> NewOptions(const v1::CreateRoomRequest& request) {
  Options none;
  GameOptions(none.resolved, request.config().game_case() == 0 ? Catalogue()[0].field
                                                               : request.config().game_case());
  *none.asked.mutable_config() = none.resolved;
  none.asked.set_one_device(request.one_device());
  v1::UpdateRoomRequest change;
  *change.mutable_config() = request.config();
  *change.mutable_changed_fields() = request.changed_fields();
  if (!request.preset().empty()) change.set_preset(request.preset());
  return UpdatedOptions(none, change);
}

Result<Options> UpdatedOptions(const Options& current, const v1::UpdateRoomRequest& request) {
  PARLOUR_TRY(CheckAllKnown(request.config()));
  const auto& paths = request.changed_fields();
  const bool whole = paths.empty() ? !request.has_preset() : std::ranges::count(paths, "*") > 0;
  auto asked = whole ? WhollyReplaced(current, request) : PartlyChanged(current, request);
  PARLOUR_TRY(asked);
  auto resolved = ResolveConfig(asked->config());
  PARLOUR_TRY(resolved);
  asked->set_one_device(current.asked.one_device());
  if (asked->one_device())
    std::ignore = options::Apply(options::TableOf(resolved->game_case()).one_device, *resolved);
  asked->mutable_config()->clear_hidden();
  asked->mutable_config()->set_title(resolved->title());
  *asked->mutable_config() = ShownConfig(asked->config());
  return Options{*std::move(asked), *std::move(resolved)};
}

}  // namespace parlour::room
