#include <gmock/gmock.h>

#include <array>
#include <map>

#include "server/store/schema.h"
#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class Store : public testing::Test, public DurableServer {
 protected:
  void Sql(const std::string& sql) {
    store::Database(database(), SQLITE_OPEN_READWRITE).Script(sql);
  }
  std::int64_t Count(const char* sql) {
    return store::Database(database(), SQLITE_OPEN_READONLY).Number(sql);
  }

  std::map<std::string, std::string> Files() const {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::directory_iterator(folder.path()))
      files[file.path().string()] = Contents(file);
    return files;
  }

  // The error from opening the folder. Also checks that its files were not changed.
  std::string Refusal() {
    const auto before = Files();
    const auto opened = SqliteJournal::Open(folder.path());
    EXPECT_TRUE(Files() == before);
    return opened ? "opened" : opened.error();
  }
};

TEST_F(Store, BringsBackSeatsTokensSecretsAndRequestIds) {
  Play("lock {}", {"Bob"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: [0,0,4,2] } }"));
  const std::string attempt = "request_id: 'a' lock { attempt { digits: [0,4,0,1] } }";
  const std::string answer = Text(*Move("Bob", attempt));
  const std::string view = Text(View("Bob"));
  Reopen(std::chrono::hours(9));
  EXPECT_EQ(Text(View("Bob")), view);
  EXPECT_EQ(Text(*Move("Bob", attempt)), answer);
  EXPECT_TRUE(Move("Bob", "lock { attempt { digits: [0,0,4,2] } }")->lock().opened());
}

TEST_F(Store, ReadsAnyStretchOfALongHistory) {
  Play("");
  while (View("Ada").revision() < 700) ASSERT_TRUE(Move("Ada", "lock { clear {} }"));
  for (const int after : {0, 2, 255, 256, 257, 511, 699, 700}) {
    for (const int limit : {1, 256, 1'000}) {
      const Records records = *disk.Read(room, after, limit);
      ASSERT_EQ(records.size(), std::min(limit, 700 - after));
      for (int at = 0; at < std::ssize(records); ++at)
        ASSERT_EQ(records[at].event().revision(), after + at + 1);
    }
  }
}

TEST_F(Store, RefusesAnAppendThatDoesNotFollowTheLatestRevision) {
  Gather("");
  std::optional<bool> committed;
  disk.Append(room, 5, Given(Records(1)), [&](bool ok) { committed = ok; });
  Wait(0);
  EXPECT_EQ(committed, false);
}

TEST_F(Store, HoldsNoTokenPasswordOrLiveSecretInTheClear) {
  ASSERT_TRUE(Create("Ada", "password: 'hunter2' config { lock { digits: 8 symbols: 100 } }"));
  ASSERT_TRUE(Join("Bob", "password: 'hunter2'"));
  ASSERT_TRUE(Start("Ada"));
  // As bytes, these digits spell the words that are looked for.
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: [84,79,80,83,69,67,82,84] } }"));
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [77,89,71,85,69,83,83,49] } }"));
  for (const auto& [name, bytes] : Files()) {
    for (const std::string_view hidden :
         {As("Ada").token, {"hunter2"}, {"TOPSECRT"}, {"MYGUESS1"}}) {
      EXPECT_EQ(bytes.find(hidden), std::string::npos) << hidden << " is in " << name;
    }
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(name).permissions(), perms::owner_read | perms::owner_write);
  }
  ASSERT_TRUE(EndRound("Ada"));
  Close();
  EXPECT_THAT(Contents(database()), HasSubstr("TOPSECRT"));
}

TEST_F(Store, WithoutTheKeyOnlyTheRoundInPlayIsVoid) {
  Play("rounds: 3 pause_seconds: 0 lock { digits: 1 }", {"Bob"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 7 } }"));
  const std::string attempt = "request_id: 'a' lock { attempt { digits: 7 } }";
  const auto revision = Move("Bob", attempt)->revision();
  ASSERT_TRUE(Move("Bob", "lock { choose { digits: 3 } }"));
  std::filesystem::remove(folder.path() / "secrets.key");
  Reopen({}, /*without_key=*/true);
  Wait(0);
  EXPECT_EQ(Scores(), "Ada 0, Bob 25");
  EXPECT_EQ(View("Ada").match_round(), 3);
  std::string history;
  for (const auto& event : Events("Bob")) history += event.text();
  EXPECT_THAT(history, HasSubstr("The combination was 7."));
  EXPECT_THAT(history, HasSubstr("It does not count. The server has lost the key"));
  EXPECT_EQ(Move("Bob", attempt)->revision(), revision);
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 5 } }"));
  Reopen();
  EXPECT_TRUE(Move("Bob", "lock { attempt { digits: 5 } }")->lock().opened());
}

TEST_F(Store, DeletesClosedRoomsWhenTheirTimeIsUp) {
  Play("");
  for (int count = 0; count < 600; ++count) ASSERT_TRUE(Move("Ada", "lock { clear {} }"));
  ASSERT_TRUE(Leave("Ada"));
  Gather("");
  Reopen(std::chrono::days(91));
  Close();
  EXPECT_EQ(Count("SELECT count(*) FROM rooms"), 1);
  EXPECT_EQ(Count("SELECT count(*) FROM batches"), 1);
  EXPECT_EQ(Count("SELECT count(*) FROM batch_index"), 0);
}

TEST_F(Store, RefusesAFolderThatIsAlreadyOpen) {
  EXPECT_THAT(Refusal(), HasSubstr("another parlour-server has it open"));
}

TEST_F(Store, RefusesANewerFormat) {
  Close();
  Sql("PRAGMA user_version = 99");
  EXPECT_THAT(Refusal(), HasSubstr("a newer Parlour wrote it in format 99"));
}

TEST_F(Store, RefusesAnotherProgramsDatabase) {
  Close();
  Sql("PRAGMA application_id = 0");
  EXPECT_THAT(Refusal(), HasSubstr("not a Parlour database"));
}

TEST_F(Store, RefusesADamagedFile) {
  Gather("");
  Close();
  const std::string whole = Contents(database());
  for (const std::string& damaged : {whole.substr(0, whole.size() / 2), std::string(5'000, 'x'),
                                     std::string(whole).replace(8'192, 4'096, 4'096, '\x7F')}) {
    std::ofstream(database(), std::ios::binary) << damaged;
    EXPECT_THAT(Refusal(), HasSubstr("it is damaged"));
  }
}

TEST_F(Store, SetsALiveRoomWithOneChangedByteAsideAndServesTheRest) {
  Gather("");
  ASSERT_TRUE(Say("Ada", "good evening"));
  const std::string damaged = room;
  Gather("");
  Close();
  std::string bytes = Contents(database());
  bytes[bytes.find("good evening")] = 'f';
  std::ofstream(database(), std::ios::binary) << bytes;
  Reopen();
  EXPECT_TRUE(Join("Bob"));
  EXPECT_EQ(ReasonOf(Join("Bob", "room: '" + damaged + "'")), "ROOM_DAMAGED");
  const TempFolder elsewhere;
  EXPECT_THAT(BackUp(folder.path(), elsewhere.path() / "copy").error(),
              HasSubstr("1 of its 2 rooms are damaged"));
  EXPECT_THAT(Contents(elsewhere.path() / "copy"), HasSubstr("food evening"));
}

TEST_F(Store, SetsARoomAsideWhicheverOfItsLinksIsDamaged) {
  Gather("", {"Bob"});
  const std::string whole = room;
  for (const char* change : {"revision = 0", "revision = 1", "revision = 3", "head = 0",
                             "head = head + 64", "head = (SELECT head FROM rooms WHERE key = 1)"}) {
    Gather("", {"Bob"});
    Close();
    Sql(fmt::format("UPDATE rooms SET {} WHERE id = '{}'", change, room));
    Reopen();
    EXPECT_FALSE(Join("Cy")) << change;
    EXPECT_TRUE(Join("Cy", "room: '" + whole + "'")) << change;
  }
}

TEST_F(Store, RefusesAMissingOrWrongKeySoThatTheRightOneCanBePutBack) {
  Play("lock { digits: 1 }", {"Bob"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 7 } }"));
  const auto expect_only_the_right_key_to_open = [&] {
    const auto key_file = folder.path() / "secrets.key";
    const std::string key = Contents(key_file);
    std::filesystem::remove(key_file);
    EXPECT_THAT(Refusal(),
                testing::AllOf(HasSubstr("is missing"), HasSubstr("--start-without-key")));
    std::ofstream(key_file) << std::string(64, '7');
    EXPECT_THAT(Refusal(), HasSubstr("is not the one that it was written with"));
    std::ofstream(key_file) << key;
    Reopen();
  };
  Close();
  expect_only_the_right_key_to_open();
  EXPECT_TRUE(Move("Bob", "lock { attempt { digits: 7 } }")->lock().opened());

  Close();
  std::filesystem::remove_all(folder.path());
  std::filesystem::copy(PARLOUR_SOURCE_DIR "/tests/fixtures/release-1.0.0", folder.path());
  expect_only_the_right_key_to_open();
}

TEST_F(Store, ACommitWaitsForAnotherWriter) {
  Gather("");
  store::Database other(database(), SQLITE_OPEN_READWRITE);
  other.Script("BEGIN IMMEDIATE");
  std::promise<bool> committed;
  std::promise<void> taken;
  const Records chat = Only(Parse<Record>("event { revision: 2 chat {} }"));
  const auto take = [&]() -> const Records& {
    taken.set_value();
    return chat;
  };
  disk.real->Append(room, 1, take, [&](bool ok) { committed.set_value(ok); });
  EXPECT_EQ(taken.get_future().wait_for(std::chrono::milliseconds(100)),
            std::future_status::timeout);
  other.Script("COMMIT");
  EXPECT_TRUE(committed.get_future().get());
}

TEST(DataFolder, IsPrivateUnlessItHoldsOtherFiles) {
  namespace fs = std::filesystem;
  const TempFolder home;
  for (const char* name : {"empty", "shared"}) {
    fs::create_directory(home.path() / name);
    fs::permissions(home.path() / name, fs::perms::all);
  }
  std::ofstream(home.path() / "shared/essay.txt") << "Mine";
  for (const char* name : {"new/data", "empty", "shared"})
    ASSERT_TRUE(SqliteJournal::Open(home.path() / name));
  for (const char* name : {"new", "new/data", "empty"}) {
    EXPECT_EQ(fs::status(home.path() / name).permissions(), fs::perms::owner_all) << name;
  }
  EXPECT_EQ(fs::status(home.path() / "shared").permissions(), fs::perms::all);
}

TEST_F(Store, RefusesADamagedKeyRatherThanReplacingIt) {
  Close();
  std::ofstream(folder.path() / "secrets.key") << "abc";
  EXPECT_THAT(Refusal(), HasSubstr("does not hold 64 hexadecimal digits"));
}

TEST_F(Store, MigratesByAllOfTheMissingStepsOrNone) {
  Gather("");
  Close();
  std::vector steps(store::Migrations().begin(), store::Migrations().end());
  steps.insert(steps.end(), {{"ALTER TABLE players ADD colour TEXT"}, {"not SQL"}});
  store::Database open(database(), SQLITE_OPEN_READWRITE);
  EXPECT_THROW(store::Migrate(open, steps), store::StoreError);
  EXPECT_EQ(open.Number("PRAGMA user_version"), store::Migrations().size());
  steps.pop_back();
  store::Migrate(open, steps);
  EXPECT_EQ(open.Number("PRAGMA user_version"), steps.size());
  EXPECT_EQ(open.Number("SELECT count(*) FROM players WHERE colour IS NULL"), 1);
}

TEST_F(Store, ABackupOfARunningServerOpensWithEverythingCommitted) {
  Gather("", {"Bob"});
  const TempFolder elsewhere;
  EXPECT_EQ(BackUp(folder.path(), elsewhere.path() / kDatabaseName)->players, 2);
  EXPECT_THAT(BackUp(folder.path(), elsewhere.path() / kDatabaseName).error(),
              HasSubstr("File exists"));
  EXPECT_EQ((*SqliteJournal::Open(elsewhere.path()))->Read(room, 0, 10)->size(), 2);
}

}  // namespace
}  // namespace parlour::test
