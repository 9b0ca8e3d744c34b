// The interface to the storage of groups. Times are Unix times.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parlour/v1/group_service.pb.h"
#include "server/room/roster.h"
#include "server/service/results/results_store.h"

namespace parlour {

// How long a dropped member or a deleted group can be restored.
inline constexpr Time kRestorableFor = std::chrono::days(30);

struct GroupMarks {
  std::string group;
  std::string player;  // Empty for every member.
  Time since{};
  std::int64_t after = 0;
  int limit = 0;
};

class GroupStore {
 public:
  virtual ~GroupStore() = default;

  // A deleted group too. Its members have their codes and points, but no rank or order.
  virtual Result<std::optional<v1::Group>> Find(const std::string& group) = 0;
  // Those that the player runs or belongs to, and the deleted ones that they own. They are in order
  // of name, and without members.
  virtual Result<std::vector<v1::Group>> GroupsOf(const std::string& player) = 0;
  virtual Result<v1::TableShown> TableShownIn(const std::string& group) = 0;
  // By the group's id: one group's, or every group's if `group` is empty.
  virtual Result<std::map<std::string, room::Roster>> ReadRosters(const std::string& group) = 0;

  // Makes or renames the group, and adds the members that it lists, as new players.
  virtual Result<> Save(const v1::Group& group) = 0;
  // Its `table_shown` and `lessons`.
  virtual Result<> SaveSettings(const v1::Group& group) = 0;
  // Without a time, each of these two restores.
  virtual Result<> SetDeleted(const std::string& group, std::optional<Time> when) = 0;
  virtual Result<> SetDropped(const std::string& member, std::optional<Time> when) = 0;
  // Erases the codes and marks of what was dropped or deleted before this time. Returns the ids of
  // those who can no longer be restored, and have asked to be forgotten.
  virtual Result<std::vector<std::string>> Purge(Time before) = 0;

  // This also deletes the member's tokens.
  virtual Result<> ReplaceCode(const std::string& member, const std::string& code) = 0;
  // The member's account takes the name too, unless they have chosen their own.
  virtual Result<> RenameMember(const v1::GroupMember& member) = 0;
  // False if the player is no member, and cannot be restored as one.
  virtual Result<bool> SetForgetRequest(const std::string& member, bool asked) = 0;

  virtual Result<> SetInvitation(const std::string& group, const std::string& code,
                                 Time expires) = 0;
  // The id of the group, or an empty string if no such invitation works now.
  virtual Result<std::string> GroupInviting(const std::string& code, Time now) = 0;
  // This uses up the group's invitation.
  virtual Result<> AddOrganiser(const std::string& group, const std::string& player) = 0;
  // The group must have another.
  virtual Result<> RemoveOrganiser(const std::string& group, const std::string& player) = 0;

  // The members' marks that are not struck or from a contest, oldest first. The last page ends with
  // an absent mark for each member who has none.
  virtual Result<MarkPage> Marks(const GroupMarks& wanted) = 0;
  // `before` is the number in the token of an earlier page.
  virtual Result<v1::ListGroupMatchesResponse> Matches(const std::string& group,
                                                       std::int64_t before, int limit) = 0;
  // False if the group has no such marks.
  virtual Result<bool> Strike(const std::string& group,
                              const v1::UpdateGroupRequest::Strike& strike) = 0;
};

}  // namespace parlour
