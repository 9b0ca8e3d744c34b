#include "server/room/config.h"

#include <google/protobuf/util/field_mask_util.h>
#include <google/protobuf/util/message_differencer.h>

#include "common/games/defaults.h"
#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/games/options.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::util::FieldMaskUtil;

constexpr int kMostRounds = 100;
constexpr int kMostSeats = 64;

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

// Selects the game in the config, and gives its options.
Message& GameOptions(v1::RoomConfig& config, int game) {
  return *v1::RoomConfig::GetReflection()->MutableMessage(
      &config, v1::RoomConfig::descriptor()->FindFieldByNumber(game));
}

// Gives a config that has only the seed and the puzzles, and says in this one that it had them.
v1::RoomConfig TakeSecretOptions(v1::RoomConfig& config) {
  v1::RoomConfig secret;
  if (config.has_seed()) {
    secret.set_seed(config.seed());
    config.clear_seed();
    config.mutable_hidden()->set_seed(true);
  }
  const GameKind* game = FindGame(config.game_case());
  if (const int puzzles = game == nullptr ? 0 : game->move_puzzles(config, secret); puzzles > 0)
    config.mutable_hidden()->set_puzzles(puzzles);
  return secret;
}

// A client never sees the seed or the puzzles, so it sends back `hidden` to keep them.
v1::RoomConfig WithKeptSecrets(v1::RoomConfig asked, v1::RoomConfig current) {
  if (asked.hidden().seed() && !asked.has_seed() && current.has_seed())
    asked.set_seed(current.seed());
  if (asked.hidden().puzzles() == 0 || asked.game_case() != current.game_case()) return asked;
  const GameKind& game = *FindGame(current.game_case());
  v1::RoomConfig fresh;
  game.move_puzzles(game.move_puzzles(asked, fresh) > 0 ? fresh : current, asked);
  return asked;
}

// Clears each optional field whose value ResolveConfig would fill in anyway. Some defaults depend
// on other options, and must be worked out again after a change.
v1::RoomConfig WithoutDefaults(const v1::RoomConfig& resolved) {
  v1::RoomConfig config = resolved;
  for (const bool of_game : {false, true}) {
    const auto part = [&](v1::RoomConfig& whole) -> Message& {
      return of_game ? GameOptions(whole, whole.game_case()) : whole;
    };
    std::vector<const FieldDescriptor*> fields;
    part(config).GetReflection()->ListFields(part(config), &fields);
    for (const FieldDescriptor* field : fields) {
      if (!field->has_presence() || field->message_type() != nullptr) continue;
      v1::RoomConfig trial = config;
      part(trial).GetReflection()->ClearField(&part(trial), field);
      const auto again = ResolveConfig(trial);
      if (again && google::protobuf::util::MessageDifferencer::Equals(*again, resolved)) {
        config = std::move(trial);
      }
    }
  }
  return config;
}

// Clears the old options that the change has made invalid. One that the request itself sets is
// kept, so that ResolveConfig explains the conflict.
void DropConflicts(v1::RoomConfig& config, const google::protobuf::FieldMask& changed) {
  const GameKind* game = FindGame(config.game_case());
  if (game == nullptr) return;
  Message& options = GameOptions(config, game->field);
  for (const std::string& name : game->conflicting_options(config)) {
    if (FieldMaskUtil::IsPathInFieldMask(fmt::format("{}.{}", game->name, name), changed)) continue;
    options.GetReflection()->ClearField(&options, options.GetDescriptor()->FindFieldByName(name));
  }
}

}  // namespace

Result<v1::RoomConfig> ResolveConfig(v1::RoomConfig config) {
  PARLOUR_TRY(CheckAllKnown(config));
  if (config.game_case() == v1::RoomConfig::GAME_NOT_SET) GameOptions(config, Catalogue()[0].field);
  if (!config.has_clocks()) config.set_clocks(true);
  config.clear_hidden();
  config.MergeFrom(TakeSecretOptions(config));  // This fills in `hidden`.
  if (config.hidden().puzzles() > 0) config.clear_rounds();
  if (config.teams() == 0) config.clear_teams();
  if (config.has_teams()) PARLOUR_TRY(ResolveNumbers(config, {{"teams", 2, 2, kMostTeams}}));
  // The default number of rounds depends on who is seated when a match starts.
  if (config.has_rounds()) {
    PARLOUR_TRY(ResolveNumbers(config, {{"rounds", 1, 1, kMostRounds}}));
  }
  PARLOUR_TRY(ResolveNumbers(config, {{"seats", kDefaultSeats, 1, kMostSeats},
                                      {"pause_seconds", kDefaultPauseSeconds, 0, 600}}));
  PARLOUR_TRY(FindGame(config.game_case())->resolve_config(config));
  return config;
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

Result<v1::RoomConfig> UpdatedConfig(const v1::RoomConfig& current,
                                     const v1::UpdateRoomRequest& request) {
  if (request.changed_fields().empty())
    return ResolveConfig(WithKeptSecrets(request.config(), current));
  PARLOUR_TRY(CheckAllKnown(request.config()));
  google::protobuf::FieldMask changed;
  for (const std::string& path : request.changed_fields()) {
    // IsValidPath ignores the empty parts of a path.
    if (fmt::format(".{}.", path).find("..") != std::string::npos ||
        !FieldMaskUtil::IsValidPath<v1::RoomConfig>(path)) {
      return Refuse(reason::kBadConfig, "\"{}\" in changed_fields is not a field of the config.",
                    Excerpt(path));
    }
    changed.add_paths(path);
  }
  FieldMaskUtil::MergeOptions replace;
  replace.set_replace_message_fields(true);
  replace.set_replace_repeated_fields(true);
  v1::RoomConfig config = WithoutDefaults(current);
  if (!request.config().has_hidden() && FieldMaskUtil::IsPathInFieldMask("hidden", changed))
    TakeSecretOptions(config);
  FieldMaskUtil::MergeMessageTo(request.config(), changed, replace, &config);
  DropConflicts(config, changed);
  // Replacing a game's options as a whole keeps its puzzles, if the request sends `hidden` back.
  if (request.config().hidden().puzzles() > 0 &&
      std::ranges::none_of(changed.paths(),
                           [](const std::string& path) { return path.ends_with(".puzzles"); })) {
    config.mutable_hidden()->clear_seed();
    config = WithKeptSecrets(std::move(config), current);
  }
  return ResolveConfig(std::move(config));
}

}  // namespace parlour::room
