#include "server/service/groups/group_service.h"

#include <algorithm>

#include "common/base/digest.h"
#include "common/base/look_alike.h"
#include "common/base/name_list.h"
#include "common/base/text.h"
#include "server/room/naming.h"
#include "server/service/players/sign_in_code.h"

namespace parlour {
namespace {

constexpr std::size_t kMostMembers = 500;
constexpr int kMostGroups = 50;

Result<std::string> CleanGroupName(const std::string& typed) {
  constexpr std::size_t kLongest = 60;
  std::string name = CleanLine(typed);
  if (!name.empty() && CountCharacters(name) <= kLongest) return name;
  return Refuse(reason::kBadName, "A group's name has 1 to {} characters, and that has {}.",
                kLongest, CountCharacters(name));
}

void Rank(v1::Group& group) {
  auto& members = *group.mutable_members();
  std::sort(members.pointer_begin(), members.pointer_end(), [](const auto* one, const auto* other) {
    if (one->points() != other->points()) return one->points() > other->points();
    return Folded(one->player().name()) < Folded(other->player().name());
  });
  for (int at = 0; at < members.size(); ++at) {
    const bool ties = at > 0 && members[at - 1].points() == members[at].points();
    members[at].set_rank(ties ? members[at - 1].rank() : at + 1);
  }
}

// As the caller may see it.
Result<v1::Group> FindGroup(const Stores& stores, const Caller& caller, const std::string& id) {
  PARLOUR_TRY(stores.CheckUsable(caller));
  auto found = stores.groups->Find(id);
  PARLOUR_TRY(found);
  v1::Group group = found->value_or(v1::Group());
  Rank(group);
  if (group.organiser().id() == caller.player().id()) return group;
  bool belongs = false;
  for (v1::GroupMember& member : *group.mutable_members()) {
    member.clear_code();
    belongs = belongs || member.player().id() == caller.player().id();
  }
  if (belongs) return group;
  return Refuse(reason::kGroupNotFound, "You neither run nor belong to such a group.");
}

Result<std::string> FindMemberId(const v1::Group& group, const std::string& id_or_name) {
  for (const v1::GroupMember& member : group.members()) {
    if (member.player().id() == id_or_name || Folded(member.player().name()) == Folded(id_or_name))
      return member.player().id();
  }
  return Refuse(reason::kPlayerNotFound, "No member of {} is called {}.", group.name(),
                Excerpt(id_or_name));
}

template <typename Response>
Result<Response> WithGroup(Result<v1::Group> group) {
  PARLOUR_TRY(group);
  Response response;
  *response.mutable_group() = *std::move(group);
  return response;
}

}  // namespace

Result<v1::Group> FindOwnGroup(const Stores& stores, const Caller& caller, const std::string& id) {
  auto group = FindGroup(stores, caller, id);
  if (!group || group->organiser().id() == caller.player().id()) return group;
  return Refuse(reason::kNotOrganiser, "Only the group's organiser, {}, can do that.",
                group->organiser().name());
}

Result<v1::CreateGroupResponse> GroupService::CreateGroup(const Caller& caller,
                                                          const v1::CreateGroupRequest& request) {
  const auto name = CleanGroupName(request.name());
  PARLOUR_TRY(name);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto others = context_.stores.groups->GroupsOf(caller.player().id());
  PARLOUR_TRY(others);
  // A group makes players, and a member signed in with a code in place of the server's password.
  const auto is_anothers = [&](const v1::Group& other) {
    return other.organiser().id() != caller.player().id();
  };
  if (context_.has_password() && std::ranges::any_of(*others, is_anothers)) {
    return Refuse(reason::kNotOrganiser,
                  "On a server with a password, a group's member cannot make a group.");
  }
  v1::Group group;
  group.set_id(IdForRequest(caller.player().id(), request.request_id(), context_.rooms.random));
  group.set_name(*name);
  *group.mutable_organiser() = caller.player();
  if (std::ranges::count(*others, group.id(), &v1::Group::id) == 0) {
    if (std::ssize(*others) >= kMostGroups)
      return Refuse(reason::kTooLong, "A player may have {} groups. Delete one first.",
                    kMostGroups);
    PARLOUR_TRY(SaveWithNames(caller, group, request.names()));
  }
  return WithGroup<v1::CreateGroupResponse>(FindGroup(context_.stores, caller, group.id()));
}

Result<v1::GetGroupResponse> GroupService::GetGroup(const Caller& caller,
                                                    const v1::GetGroupRequest& request) {
  return WithGroup<v1::GetGroupResponse>(FindGroup(context_.stores, caller, request.group()));
}

Result<v1::ListGroupsResponse> GroupService::ListGroups(const Caller& caller,
                                                        const v1::ListGroupsRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto groups = context_.stores.groups->GroupsOf(caller.player().id());
  PARLOUR_TRY(groups);
  v1::ListGroupsResponse response;
  response.mutable_groups()->Add(groups->begin(), groups->end());
  return response;
}

Result<v1::UpdateGroupResponse> GroupService::UpdateGroup(const Caller& caller,
                                                          const v1::UpdateGroupRequest& request) {
  auto group = FindOwnGroup(context_.stores, caller, request.group());
  PARLOUR_TRY(group);
  PARLOUR_TRY(Change(caller, *std::move(group), request));
  return WithGroup<v1::UpdateGroupResponse>(FindGroup(context_.stores, caller, request.group()));
}

Result<v1::DeleteGroupResponse> GroupService::DeleteGroup(const Caller& caller,
                                                          const v1::DeleteGroupRequest& request) {
  PARLOUR_TRY(FindOwnGroup(context_.stores, caller, request.group()));
  PARLOUR_TRY(context_.stores.groups->Delete(request.group()));
  return v1::DeleteGroupResponse();
}

Result<> GroupService::SaveWithNames(const Caller& caller, v1::Group group,
                                     const std::string& names) const {
  const auto listed = ReadNameList(names, kMostMembers);
  PARLOUR_TRY(listed);
  std::vector<NameLook> present;
  for (const v1::GroupMember& member : group.members())
    present.emplace_back(member.player().name());
  group.clear_members();
  for (const std::string& name : *listed) {
    PARLOUR_TRY(room::CleanName(name));
    if (std::ranges::any_of(present, std::bind_front(&NameLook::Resembles, NameLook(name))))
      continue;
    v1::GroupMember& member = *group.add_members();
    *member.mutable_player() = NewPlayer(name, context_.rooms.random);
    member.set_code(RandomSignInCode(context_.rooms.random));
  }
  if (present.size() + group.members().size() > kMostMembers)
    return Refuse(reason::kTooLong, "A group may have {} members.", kMostMembers);
  if (!group.members().empty())
    PARLOUR_TRY(context_.throttle.AdmitNewPlayers(caller.address(), group.members().size()));
  return context_.stores.groups->Save(group);
}

Result<> GroupService::Change(const Caller& caller, v1::Group group,
                              const v1::UpdateGroupRequest& request) const {
  if (request.has_add()) return SaveWithNames(caller, std::move(group), request.add());
  if (request.has_name()) {
    const auto name = CleanGroupName(request.name());
    PARLOUR_TRY(name);
    group.set_name(*name);
    return SaveWithNames(caller, std::move(group), "");
  }
  if (!request.has_drop() && !request.has_new_code())
    return Refuse(reason::kBadRequest, "The request needs a change, such as add or drop.");
  const auto member = FindMemberId(group, request.has_drop() ? request.drop() : request.new_code());
  PARLOUR_TRY(member);
  if (request.has_drop()) return context_.stores.groups->Drop(group.id(), *member);
  PARLOUR_TRY(
      context_.stores.groups->ReplaceCode(*member, RandomSignInCode(context_.rooms.random)));
  context_.SignOut(
      *member, Refuse(reason::kBadToken, "You have been signed out. Sign in with your new code."));
  return Ok{};
}

}  // namespace parlour
