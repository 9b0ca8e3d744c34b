// Groups, their organisers and their members, in SQL.
#pragma once

#include "server/service/groups/group_store.h"
#include "server/store/record_cipher.h"
#include "server/store/transactions.h"

namespace parlour::store {

// Takes the player out of every group, inside the caller's transaction. A group that they own
// passes to a co-organiser, or else is erased. Returns the ids of the groups.
std::vector<std::string> LeaveAllGroups(Database& database, const std::string& player);

// Deletes the marks and assignments of the groups and members that have been erased.
Result<> FinishPurges(Transactions& transactions);

class SqliteGroups final : public GroupStore {
 public:
  SqliteGroups(Transactions& transactions, const RecordCipher& cipher)
      : transactions_(transactions), cipher_(cipher) {}

  Result<std::optional<parlour::v1::Group>> Find(const std::string& group) override;
  Result<std::vector<parlour::v1::Group>> GroupsOf(const std::string& player) override;
  Result<std::map<std::string, room::Roster>> ReadRosters(const std::string& group) override;
  Result<parlour::v1::TableShown> TableShownIn(const std::string& group) override;
  Result<> Save(const parlour::v1::Group& group) override;
  Result<> SaveSettings(const parlour::v1::Group& group) override;
  Result<> SetDeleted(const std::string& group, std::optional<Time> when) override;
  Result<> SetDropped(const std::string& member, std::optional<Time> when) override;
  Result<std::vector<std::string>> Purge(Time before) override;
  Result<> ReplaceCode(const std::string& member, const std::string& code) override;
  Result<> RenameMember(const parlour::v1::GroupMember& member) override;
  Result<bool> SetForgetRequest(const std::string& member, bool asked) override;
  Result<> SetInvitation(const std::string& group, const std::string& code, Time expires) override;
  Result<std::string> GroupInviting(const std::string& code, Time now) override;
  Result<> AddOrganiser(const std::string& group, const std::string& player) override;
  Result<> RemoveOrganiser(const std::string& group, const std::string& player) override;
  Result<MarkPage> Marks(const GroupMarks& wanted) override;
  Result<parlour::v1::ListGroupMatchesResponse> Matches(const std::string& group,
                                                        std::int64_t before, int limit) override;
  Result<bool> Strike(const std::string& group,
                      const parlour::v1::UpdateGroupRequest::Strike& strike) override;

 private:
  Transactions& transactions_;
  const RecordCipher& cipher_;
};

}  // namespace parlour::store
