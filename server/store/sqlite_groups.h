// Groups, their members and their marks, in SQL.
#pragma once

#include "server/service/groups/group_store.h"
#include "server/store/record_cipher.h"
#include "server/store/transactions.h"

namespace parlour::store {

// Stores the marks of a round. It runs in the transaction that appends the record, so that a round
// counts exactly once.
void InsertMarks(Database& database, const Record& round_ended);

// As ResultsStore::LatestMarks.
std::vector<parlour::v1::Mark> ReadLatestMarks(Database& database, const std::string& owner,
                                               const std::string& player, int limit);

// Its members stay as players.
void DeleteGroupRows(Database& database, const std::string& group);

class SqliteGroups final : public GroupStore {
 public:
  SqliteGroups(Transactions& transactions, const RecordCipher& cipher)
      : transactions_(transactions), cipher_(cipher) {}

  Result<std::optional<parlour::v1::Group>> Find(const std::string& group) override;
  Result<std::vector<parlour::v1::Group>> GroupsOf(const std::string& player) override;
  Result<bool> IsMember(const std::string& group, const std::string& player) override;
  Result<> Save(const parlour::v1::Group& group) override;
  Result<> ReplaceCode(const std::string& player, const std::string& code) override;
  Result<> Drop(const std::string& group, const std::string& player) override;
  Result<> Delete(const std::string& group) override;
  Result<MarkPage> Marks(const std::string& group, Time since, std::int64_t after,
                         int limit) override;

 private:
  Transactions& transactions_;
  const RecordCipher& cipher_;
};

}  // namespace parlour::store
