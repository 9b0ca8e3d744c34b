// Sets, assignments and players' code, in SQL.
#pragma once

#include "server/service/teaching/teaching_store.h"
#include "server/store/record_cipher.h"
#include "server/store/transactions.h"

namespace parlour::store {

class SqliteTeaching final : public TeachingStore {
 public:
  SqliteTeaching(Transactions& transactions, const RecordCipher& cipher)
      : transactions_(transactions), cipher_(cipher) {}

  Result<std::optional<parlour::v1::PuzzleSet>> FindSet(const std::string& id) override;
  Result<std::vector<parlour::v1::PuzzleSet>> SetsSharedWith(const std::string& player) override;
  Result<bool> SharesSets(const std::string& player, const std::string& owner) override;
  Result<std::vector<parlour::v1::PuzzleSet>> SetsOf(const std::string& owner) override;
  Result<int> CountSets(const std::string& owner) override;
  Result<> SaveSet(const parlour::v1::PuzzleSet& set) override;
  Result<> DeleteSet(const std::string& id) override;

  Result<std::optional<parlour::v1::Assignment>> FindAssignment(const std::string& id) override;
  Result<AssignmentPage> Assignments(const std::string& group, const std::string& member,
                                     MatchRange range) override;
  Result<int> CountAssignments(const std::string& group) override;
  Result<> SaveAssignment(const parlour::v1::Assignment& assignment) override;
  Result<> SaveWithAnotherGo(const parlour::v1::Assignment& assignment,
                             const std::string& player) override;
  Result<> DeleteAssignment(const std::string& id) override;
  Result<std::vector<parlour::v1::Mark>> MarksOf(const std::string& assignment,
                                                 const std::string& player) override;

  Result<std::vector<parlour::v1::Program>> ProgramsOf(const std::string& player) override;
  Result<bool> SaveProgram(const std::string& player, const parlour::v1::Program& program,
                           int most) override;

 private:
  Transactions& transactions_;
  const RecordCipher& cipher_;
};

}  // namespace parlour::store
