#include "server/room/roster.h"

#include <algorithm>

#include "server/room/naming.h"
#include "server/room/steps.h"

namespace parlour::room {
namespace {

Record RoleRecord(const v1::Player& player, v1::GroupRole role) {
  Record record = RecordBy(player);
  record.mutable_event()->mutable_role_changed()->set_role(role);
  return record;
}

void FollowListName(const State& state, const v1::Player& player, const std::string& listed,
                    Records& records) {
  RoomName name = state.NameOf(player);
  std::string& known = name.given ? name.real : name.name;
  if (known == listed) return;
  known = listed;
  records.push_back(RenameRecord(player, name));
}

void FollowRosterFor(const State& state, const Roster& roster, const v1::Player& player,
                     Records& records) {
  const v1::GroupRole had = state.RoleOf(player.id());
  v1::GroupRole role = roster.RoleOf(player.id());
  // Only the host's policy makes a guest, so a former organiser does not become one.
  if (role == v1::GROUP_ROLE_GUEST && had != role) role = v1::GROUP_ROLE_UNSPECIFIED;
  if (role == v1::GROUP_ROLE_UNSPECIFIED && state.IsMember(player.id()))
    records.emplace_back(RecordBy(player)).mutable_event()->mutable_left();
  if (role != had) records.push_back(RoleRecord(player, role));
  if (role == v1::GROUP_ROLE_MEMBER)
    FollowListName(state, player, roster.members.at(player.id()).name, records);
}

}  // namespace

v1::GroupRole Roster::RoleOf(const std::string& player_id) const {
  if (const auto member = members.find(player_id); member != members.end())
    return member->second.dropped ? v1::GROUP_ROLE_UNSPECIFIED : v1::GROUP_ROLE_MEMBER;
  if (std::ranges::count(organisers, player_id, &v1::Player::id) > 0)
    return v1::GROUP_ROLE_ORGANISER;
  return organisers.empty() ? v1::GROUP_ROLE_UNSPECIFIED : v1::GROUP_ROLE_GUEST;
}

Decision FollowRoster(const State& state, const Roster& roster) {
  if (roster.organisers.empty()) return {.records = Closing(state, v1::CLOSE_REASON_GROUP_DELETED)};
  Records records;
  for (const auto& [player_id, role] : state.door.roles) {
    if (const v1::Player* player = state.MemberOrDeparted(player_id)) {
      FollowRosterFor(state, roster, *player, records);
    } else if (role == v1::GROUP_ROLE_ORGANISER && roster.RoleOf(player_id) != role) {
      records.push_back(RoleRecord(Unnamed(player_id), v1::GROUP_ROLE_UNSPECIFIED));
    }
  }
  if (state.rules().hosting == Hosting::kOrganisers &&
      roster.RoleOf(state.host.id()) != v1::GROUP_ROLE_ORGANISER) {
    const v1::Player& owner = roster.organisers.front();
    if (!state.MayHost(owner.id())) records.push_back(RoleRecord(owner, v1::GROUP_ROLE_ORGANISER));
    records.emplace_back(RecordBy(owner)).mutable_event()->mutable_host_changed();
  }
  return {.records = std::move(records)};
}

}  // namespace parlour::room
