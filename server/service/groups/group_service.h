// The calls that run a class or a club.
#pragma once

#include <mutex>

#include "server/service/context.h"

namespace parlour {

// Refuses a caller who does not run the group.
Result<> CheckRunsGroup(const Visibility& visibility, const std::string& group);
// Refuses a caller who neither runs it nor belongs to it.
Result<> CheckInGroup(const Visibility& visibility, const std::string& group);

class GroupService {
 public:
  explicit GroupService(const ServiceContext& context) : context_(context) {}

  Result<v1::CreateGroupResponse> CreateGroup(const Caller& caller,
                                              const v1::CreateGroupRequest& request);
  Result<v1::PreviewNamesResponse> PreviewNames(const Caller& caller,
                                                const v1::PreviewNamesRequest& request);
  Result<v1::GetGroupResponse> GetGroup(const Caller& caller, const v1::GetGroupRequest& request);
  Result<v1::ListGroupsResponse> ListGroups(const Caller& caller,
                                            const v1::ListGroupsRequest& request);
  Result<v1::UpdateGroupResponse> UpdateGroup(const Caller& caller,
                                              const v1::UpdateGroupRequest& request);
  Result<v1::DeleteGroupResponse> DeleteGroup(const Caller& caller,
                                              const v1::DeleteGroupRequest& request);
  Result<v1::AcceptInvitationResponse> AcceptInvitation(const Caller& caller,
                                                        const v1::AcceptInvitationRequest& request);
  Result<v1::ListGroupMatchesResponse> ListGroupMatches(const Caller& caller,
                                                        const v1::ListGroupMatchesRequest& request);

 private:
  // As the caller may see it.
  Result<v1::Group> Show(const Caller& caller, const std::string& id) const;
  Result<> CheckMayRunAnother(const Caller& caller, const std::string& id) const;
  // Answers a caller who has just become an organiser of the group.
  template <typename Response>
  Result<Response> WithGroupAndKey(const Caller& caller, const std::string& id) const;

  ServiceContext context_;
  std::mutex changing_;  // So that two organisers' changes do not check each other's stale state.
};

}  // namespace parlour
