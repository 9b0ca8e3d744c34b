#include "server/service/visibility.h"

#include <algorithm>

#include "server/room/audience.h"

namespace parlour {

v1::GroupRole Visibility::RoleIn(const std::string& group) const {
  return group.empty() ? v1::GROUP_ROLE_UNSPECIFIED : rosters_.Of(group)->RoleOf(viewer_);
}

bool Visibility::MaySeeInto(const std::string& group) const {
  const v1::GroupRole role = RoleIn(group);
  return group.empty() || role == v1::GROUP_ROLE_MEMBER || role == v1::GROUP_ROLE_ORGANISER;
}

bool Visibility::MaySee(const v1::Player& player) const {
  const auto listing = rosters_.ListingOf(player.id());
  return !listing || player.id() == viewer_ ||
         (!listing->member.dropped && MaySeeInto(listing->group));
}

bool Visibility::MaySee(const v1::Match& match) const {
  const auto is_own = [&](const v1::Score& score) { return score.player().id() == viewer_; };
  return MaySeeInto(match.group()) || (RoleIn(match.group()) == v1::GROUP_ROLE_GUEST &&
                                       std::ranges::any_of(match.result().scores(), is_own));
}

bool Visibility::MaySee(const v1::Tournament& tournament) const {
  return MaySeeInto(tournament.options().group());
}

Result<> Visibility::CheckMayRead(const room::State& state) const {
  PARLOUR_TRY(room::CheckMayRead(state, viewer_, RoleIn(state.origin.group)));
  if (!state.is_public() || state.door.admitted.contains(viewer_) ||
      viewer_ == state.origin.arrangement.organiser())
    return Ok{};
  // Releases before 2.0.0 gave members no alias in public rooms.
  const auto shows_list_name = [&](const std::string& player_id) {
    const v1::Player* player = state.MemberOrDeparted(player_id);
    return player != nullptr && !MaySee(*player) &&
           rosters_.NamedFor(*player, "", /*is_public=*/true).name() != player->name();
  };
  if (std::ranges::none_of(state.door.admitted, shows_list_name)) return Ok{};
  return Refuse(reason::kRoomPrivate, "That room is private, because it names a group's member.");
}

v1::Player Visibility::ForTable(const v1::Player& player) const {
  const auto listing = rosters_.ListingOf(player.id());
  return listing ? rosters_.NamedFor(player, listing->group, /*is_public=*/false) : player;
}

void Visibility::HideListNames(google::protobuf::Message& message) const {
  ForEachPlayer(message, [&](v1::Player& player) { HideListName(player); });
}

void Visibility::HideListName(v1::Player& player) const {
  if (!MaySee(player)) player = rosters_.NamedFor(player, "", /*is_public=*/true);
}

}  // namespace parlour
