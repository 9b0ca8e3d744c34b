// The calls that run a class or a club.
#pragma once

#include <string>

#include "server/service/context.h"

namespace parlour {

// The group, if the caller is its organiser.
Result<v1::Group> FindOwnGroup(const Stores& stores, const Caller& caller, const std::string& id);

// Only a group's organiser changes it, and their slow calls run one at a time, so nothing here
// locks.
class GroupService {
 public:
  explicit GroupService(const ServiceContext& context) : context_(context) {}

  Result<v1::CreateGroupResponse> CreateGroup(const Caller& caller,
                                              const v1::CreateGroupRequest& request);
  Result<v1::GetGroupResponse> GetGroup(const Caller& caller, const v1::GetGroupRequest& request);
  Result<v1::ListGroupsResponse> ListGroups(const Caller& caller,
                                            const v1::ListGroupsRequest& request);
  Result<v1::UpdateGroupResponse> UpdateGroup(const Caller& caller,
                                              const v1::UpdateGroupRequest& request);
  Result<v1::DeleteGroupResponse> DeleteGroup(const Caller& caller,
                                              const v1::DeleteGroupRequest& request);

 private:
  Result<> SaveWithNames(const Caller& caller, v1::Group group, const std::string& names) const;
  Result<> Change(const Caller& caller, v1::Group group,
                  const v1::UpdateGroupRequest& request) const;

  ServiceContext context_;
};

}  // namespace parlour
