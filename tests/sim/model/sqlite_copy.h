// A real SQLite journal that the simulator writes one commit at a time.
#pragma once

#include "server/store/sqlite_journal.h"
#include "tests/support/temp_folder.h"

namespace parlour::sim {

// Each write has been committed when it returns, so that a seed always plays the same.
class SqliteCopy {
 public:
  SqliteCopy() { Reopen(); }

  void Reopen();
  void Append(const std::string& room, std::int64_t after, const Records& records);
  void AddPlayer(const v1::Player& player, const std::string& token_hash);

  Journal& journal() { return *journal_; }

 private:
  test::TempFolder folder_;
  std::unique_ptr<SqliteJournal> journal_;
};

}  // namespace parlour::sim
