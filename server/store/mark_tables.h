// The marks of rounds in SQL: adding, reading and striking them.
#pragma once

#include "server/service/groups/group_store.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

// It shares the transaction that appends the record, so that a round counts exactly once.
void InsertMarks(Database& database, const std::string& room, const Record& round_ended);

// Returns without adding it if the mark's player has been forgotten.
void InsertMark(Database& database, const std::string& room, const v1::MarkOwner& owner,
                parlour::v1::Mark mark);

// As the methods of ResultsStore, AccountStore and GroupStore describe them.
std::vector<parlour::v1::Mark> ReadLatestMarks(Database& database, const OwnedMarks& wanted);
MarkPage ReadMatchMarks(Database& database, const std::string& room, int match, std::int64_t after,
                        int limit);
MarkPage ReadPlayerMarks(Database& database, const std::string& player, std::int64_t after,
                         int limit);
std::vector<parlour::v1::Mark> ReadAssignmentMarks(Database& database,
                                                   const std::string& assignment,
                                                   const std::string& player);
MarkPage ReadGroupMarks(Database& database, const GroupMarks& wanted);
parlour::v1::ListGroupMatchesResponse ReadGroupMatches(Database& database, const std::string& group,
                                                       std::int64_t before, int limit);
// An empty field matches any mark, but one of them must be given.
struct MarksToDelete {
  std::string owner;
  std::string player;
};
// Deletes so few that no move waits long. True if there were any.
bool DeleteSomeMarks(Database& database, const MarksToDelete& wanted);

bool StrikeMarks(Database& database, const std::string& group,
                 const parlour::v1::UpdateGroupRequest::Strike& strike);

}  // namespace parlour::store
