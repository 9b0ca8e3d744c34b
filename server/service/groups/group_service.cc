#include "server/service/groups/group_service.h"

#include <algorithm>

#include "common/text/text.h"
#include "server/service/groups/apply_roster.h"
#include "server/service/groups/group_change.h"
#include "server/service/groups/new_members.h"
#include "server/service/groups/table_shown.h"
#include "server/service/paging.h"
#include "server/service/players/organiser_key.h"
#include "server/service/players/sign_in_code.h"

namespace parlour {
namespace {

Refusal NoSuchGroup() {
  return Refuse(reason::kGroupNotFound, "You neither run nor belong to such a group.");
}

void KeepWhatRoleMaySee(v1::Group& group, v1::GroupRole role, const std::string& viewer) {
  group.set_role(role);
  if (role == v1::GROUP_ROLE_ORGANISER) return;
  KeepRowsShownTo(viewer, group);
  group.clear_lessons();
  group.clear_dropped();
  group.clear_forget_requests();
  for (v1::GroupMember& member : *group.mutable_members()) {
    member.clear_code();
    if (member.player().id() == viewer) continue;
    member.clear_asked_to_be_forgotten();
    member.clear_whole_name();
  }
}

bool IsDeleted(const v1::Group& group) { return group.restorable_until_unix_time_ms() != 0; }

}  // namespace

Result<> CheckInGroup(const Visibility& visibility, const std::string& group) {
  if (group.empty() || !visibility.MaySeeInto(group)) return NoSuchGroup();
  return Ok{};
}

Result<> CheckRunsGroup(const Visibility& visibility, const std::string& group) {
  PARLOUR_TRY(CheckInGroup(visibility, group));
  if (visibility.Runs(group)) return Ok{};
  return Refuse(reason::kNotOrganiser, "Only the group's organisers can do that.");
}

Result<v1::Group> GroupService::Show(const Caller& caller, const std::string& id) const {
  const Visibility visibility = context_.VisibleTo(caller);
  PARLOUR_TRY(CheckInGroup(visibility, id));
  auto found = context_.stores.groups->Find(id);
  PARLOUR_TRY(found);
  v1::Group group = found->value_or(v1::Group());
  RankMembers(group);
  KeepWhatRoleMaySee(group, visibility.RoleIn(id), caller.player().id());
  return group;
}

Result<> GroupService::CheckMayRunAnother(const Caller& caller, const std::string& id) const {
  constexpr int kMostGroups = 50;
  const auto groups = context_.stores.groups->GroupsOf(caller.player().id());
  PARLOUR_TRY(groups);
  const auto is_other = [&](const v1::Group& group) {
    return group.id() != id && !IsDeleted(group);
  };
  if (std::ranges::count_if(*groups, is_other) < kMostGroups) return Ok{};
  return Refuse(reason::kTooLong, "A player may have {most} groups. Delete one first.",
                "most"_a = kMostGroups);
}

template <typename Response>
Result<Response> GroupService::WithGroupAndKey(const Caller& caller, const std::string& id) const {
  PARLOUR_TRY(ApplyRoster(context_, id));
  Response response;
  auto group = Show(caller, id);
  PARLOUR_TRY(group);
  *response.mutable_group() = *std::move(group);
  PARLOUR_TRY(AddOrganiserKey(context_, caller, response));
  return response;
}

Result<v1::CreateGroupResponse> GroupService::CreateGroup(const Caller& caller,
                                                          const v1::CreateGroupRequest& request) {
  const auto name = CleanGroupName(request.name());
  PARLOUR_TRY(name);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  // A group makes players, and a slip's code stands in for the server's password.
  if (context_.authorizer.HasServerPassword() &&
      context_.rooms.rosters.ListingOf(caller.player().id())) {
    return Refuse(reason::kNotOrganiser,
                  "On a server with a password, a player from a group's list cannot make a group.");
  }
  v1::Group group;
  group.set_id(IdForRequest(caller.player().id(), request.request_id(), context_.rooms.random));
  group.set_name(*name);
  *group.mutable_organiser() = caller.player();
  const std::scoped_lock lock(changing_);
  const auto repeated = context_.stores.groups->Find(group.id());
  PARLOUR_TRY(repeated);
  if (!*repeated) {
    PARLOUR_TRY(CheckMayRunAnother(caller, group.id()));
    const GroupChange change{context_, caller, group};
    v1::UpdateGroupResponse unused;
    PARLOUR_TRY(request.names().empty()
                    ? change.SaveWithMembers({})
                    : change.SaveWithNames(request.names(), request.choices(), unused));
  }
  return WithGroupAndKey<v1::CreateGroupResponse>(caller, group.id());
}

Result<v1::PreviewNamesResponse> GroupService::PreviewNames(
    const Caller& caller, const v1::PreviewNamesRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  if (request.group().empty()) return PreviewMembers({}, request.names(), request.choices());
  PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), request.group()));
  const auto group = Show(caller, request.group());
  PARLOUR_TRY(group);
  return PreviewMembers(*group, request.names(), request.choices());
}

Result<v1::GetGroupResponse> GroupService::GetGroup(const Caller& caller,
                                                    const v1::GetGroupRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  auto group = Show(caller, request.group());
  PARLOUR_TRY(group);
  v1::GetGroupResponse response;
  *response.mutable_group() = *std::move(group);
  return response;
}

Result<v1::ListGroupsResponse> GroupService::ListGroups(const Caller& caller,
                                                        const v1::ListGroupsRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  auto groups = context_.stores.groups->GroupsOf(caller.player().id());
  PARLOUR_TRY(groups);
  v1::ListGroupsResponse response;
  for (v1::Group& group : *groups) {
    KeepWhatRoleMaySee(group, context_.VisibleTo(caller).RoleIn(group.id()), caller.player().id());
    *(IsDeleted(group) ? response.add_deleted() : response.add_groups()) = group;
  }
  return response;
}

Result<v1::UpdateGroupResponse> GroupService::UpdateGroup(const Caller& caller,
                                                          const v1::UpdateGroupRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::scoped_lock lock(changing_);
  const auto found = context_.stores.groups->Find(request.group());
  PARLOUR_TRY(found);
  const v1::Group group = found->value_or(v1::Group());
  if (request.restore_group() && group.organiser().id() == caller.player().id()) {
    PARLOUR_TRY(CheckMayRunAnother(caller, group.id()));
  } else {
    PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), request.group()));
  }
  v1::UpdateGroupResponse response;
  PARLOUR_TRY((GroupChange{context_, caller, group}.Make(request, response)));
  PARLOUR_TRY(ApplyRoster(context_, group.id()));
  if (!context_.VisibleTo(caller).Runs(group.id())) return response;
  auto shown = Show(caller, group.id());
  PARLOUR_TRY(shown);
  *response.mutable_group() = *std::move(shown);
  return response;
}

Result<v1::DeleteGroupResponse> GroupService::DeleteGroup(const Caller& caller,
                                                          const v1::DeleteGroupRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::scoped_lock lock(changing_);
  PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), request.group()));
  const auto group = Show(caller, request.group());
  PARLOUR_TRY(group);
  PARLOUR_TRY((GroupChange{context_, caller, *group}.CheckOwner("delete it")));
  const Time now = context_.rooms.clock.UnixTime();
  PARLOUR_TRY(context_.stores.groups->SetDeleted(request.group(), now));
  PARLOUR_TRY(ApplyRoster(context_, request.group()));
  v1::DeleteGroupResponse response;
  response.set_restorable_until_unix_time_ms((now + kRestorableFor).count());
  return response;
}

Result<v1::AcceptInvitationResponse> GroupService::AcceptInvitation(
    const Caller& caller, const v1::AcceptInvitationRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  if (context_.rooms.rosters.ListingOf(caller.player().id())) {
    return Refuse(reason::kNotOrganiser,
                  "You signed in with a slip, whose passcode its organisers know. Accept the "
                  "invitation as a player of your own.");
  }
  const std::scoped_lock lock(changing_);
  const auto id = context_.stores.groups->GroupInviting(CanonicalSignInCode(request.invitation()),
                                                        context_.rooms.clock.UnixTime());
  PARLOUR_TRY(id);
  if (id->empty())
    return Refuse(reason::kBadCode, "That invitation does not work. Check it, or ask for another.");
  // An owner who tries their own invitation does not use it up.
  if (!context_.VisibleTo(caller).Runs(*id)) {
    PARLOUR_TRY(CheckMayRunAnother(caller, *id));
    PARLOUR_TRY(context_.stores.groups->AddOrganiser(*id, caller.player().id()));
  }
  return WithGroupAndKey<v1::AcceptInvitationResponse>(caller, *id);
}

Result<v1::ListGroupMatchesResponse> GroupService::ListGroupMatches(
    const Caller& caller, const v1::ListGroupMatchesRequest& request) {
  const auto range = ReadMatchRange(request);
  PARLOUR_TRY(range);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), request.group()));
  return context_.stores.groups->Matches(request.group(), range->before, range->limit);
}

}  // namespace parlour
