// What an erasure leaves in the database's file.
#include <gtest/gtest.h>

#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

int CountIn(const std::string& bytes, const std::string& text) {
  int count = 0;
  for (auto at = bytes.find(text); at != std::string::npos; at = bytes.find(text, at + 1)) ++count;
  return count;
}

TEST(Scrub, ClearsTheCopiesThatSecureDeleteLeavesAndHarmsNoRow) {
  DurableServer server;
  server.Close();
  // Ids out of order make pages split. The file spans several pointer maps, and has overflow pages.
  store::Database(server.database(), SQLITE_OPEN_READWRITE).Script(R"sql(
    PRAGMA secure_delete = ON;
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 20000)
    INSERT INTO players (id, name) SELECT n * 7919 % 20011, iif(n % 9, 'Stays ', 'Leaves ') || n FROM numbers;
    INSERT INTO programs SELECT id, 'a.py', printf('%.*c', 20000, char(13)) FROM players LIMIT 400;
    DELETE FROM players WHERE name LIKE 'Leaves%')sql");
  ASSERT_GT(CountIn(Contents(server.database()), "Leaves "), 0);

  server.Reopen();
  ASSERT_TRUE(server.stores.admin->FinishErasures({}));
  EXPECT_EQ(CountIn(Contents(server.database()), "Leaves "), 0);
  EXPECT_EQ(Contents(server.database().string() + "-wal").find("Leaves "), std::string::npos);
  server.Close();
  store::Database after(server.database(), SQLITE_OPEN_READWRITE);
  EXPECT_EQ(store::FirstColumn(after.Prepare("PRAGMA integrity_check")),
            std::vector<std::string>{"ok"});
  EXPECT_EQ(after.Number("SELECT count(*) FROM players"), 20000 - (20000 / 9));
  EXPECT_EQ(
      after.Number("SELECT count(*) FROM programs WHERE text = printf('%.*c', 20000, char(13))"),
      400);
}

}  // namespace
}  // namespace parlour::test
