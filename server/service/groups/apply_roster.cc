#include "server/service/groups/apply_roster.h"

#include "server/service/admin/all_rooms.h"

namespace parlour {

Result<> ApplyRoster(const ServiceContext& context, const std::string& group) {
  PARLOUR_TRY(context.rooms.rosters.Reload(*context.stores.groups, group));
  const auto rooms = context.rooms.directory.OfGroup(group);
  PARLOUR_TRY(ActInRooms(context.rooms.clock, rooms, FollowingRoster(context.rooms.rosters)));
  // Those who watch without having joined are not among a room's people.
  for (const auto& room : rooms) room->EndUnreadableStreams();
  return context.rooms.review_tournaments("");
}

LiveRoom::Command FollowingRoster(const Rosters& rosters) {
  return [&rosters](const room::State& state, Time /*now*/) {
    return room::FollowRoster(state, *rosters.Of(state.origin.group));
  };
}

}  // namespace parlour
