// Checks and stores one organiser's change to a group. ApplyRoster must follow it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/service/context.h"

namespace parlour {

Result<std::string> CleanGroupName(const std::string& typed);

class GroupChange {
 public:
  // The caller is an organiser of the group, which is as the store has it.
  GroupChange(const ServiceContext& context, const Caller& caller, v1::Group group)
      : context_(context),
        store_(*context.stores.groups),
        caller_(caller),
        group_(std::move(group)) {}

  Result<> Make(const v1::UpdateGroupRequest& request, v1::UpdateGroupResponse& response);
  // Stores the group, with a new member for each name in the list that it does not have yet.
  Result<> SaveWithNames(const std::string& names, const v1::NameChoices& choices,
                         v1::UpdateGroupResponse& response) const;
  Result<> SaveWithMembers(const std::vector<std::string>& whole_names) const;
  Result<> CheckOwner(std::string_view action) const;

 private:
  Result<> ChangeMember(const v1::UpdateGroupRequest& request) const;
  Result<v1::GroupMember> FindMember(const std::string& id_or_name) const;
  Result<> CheckNameIsFree(const v1::GroupMember& member) const;
  Result<> Rename(const v1::UpdateGroupRequest::Rename& rename) const;
  Result<> Restore(const std::string& id_or_name) const;
  Result<> KeepLesson(v1::LessonOptions lesson);
  Result<> Invite(v1::UpdateGroupResponse& response) const;
  Result<> RemoveOrganiser(const std::string& id_or_name) const;
  Result<> Strike(const v1::UpdateGroupRequest::Strike& strike) const;

  const ServiceContext& context_;
  GroupStore& store_;
  const Caller& caller_;
  v1::Group group_;
};

}  // namespace parlour
