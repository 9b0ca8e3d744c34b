#include "server/room/config.h"

#include <google/protobuf/util/field_mask_util.h>
#include <google/protobuf/util/message_differencer.h>

#include "common/base/text.h"
#include "common/games/defaults.h"
#include "server/games/catalogue.h"
#include "server/games/options.h"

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
  // The default number of rounds depends on who is seated when a match starts.
  if (config.has_rounds()) {
    PARLOUR_TRY(ResolveNumbers(config, {{"rounds", 1, 1, kMostRounds}}));
  }
  PARLOUR_TRY(ResolveNumbers(config, {{"seats", kDefaultSeats, 1, kMostSeats},
                                      {"pause_seconds", kDefaultPauseSeconds, 0, 600}}));
  PARLOUR_TRY(FindGame(config.game_case())->resolve_config(config));
  return config;
}

Result<v1::RoomConfig> UpdatedConfig(const v1::RoomConfig& current,
                                     const v1::UpdateRoomRequest& request) {
  if (request.changed_fields().empty()) return ResolveConfig(request.config());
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
  v1::RoomConfig config = WithoutDefaults(current);
  FieldMaskUtil::MergeMessageTo(request.config(), changed, replace, &config);
  DropConflicts(config, changed);
  return ResolveConfig(std::move(config));
}

}  // namespace parlour::room
