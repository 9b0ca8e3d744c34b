// What the operator is told when the disk, the database or a room in it is at fault.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/e2e/operations/server_setup.h"
#include "tests/support/skip.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class Storage : public testing::Test, protected ServerSetup {
 protected:
  Storage() {
    Server server({"--data", data});
    const SoloPlayer ada(server.address());
    v1::SendChatRequest chat;
    chat.set_room(ada.room.id());
    chat.set_text("good evening");
    ValueOrThrow(ada.api.Send(chat, {}, {}));
    SoloPlayer(server.address()).Attempt();
    server.process().Signal(SIGTERM);
    server.process().Wait();
  }

  static std::string Output(int status, const Launch& launch) {
    Process process(launch);
    EXPECT_EQ(process.Wait(), status) << process.output();
    return process.output();
  }

  Launch After(const Words& prefix, const std::string& folder) const {
    Launch launch = Command({"--data", folder});
    launch.command.insert(launch.command.begin(), prefix.begin(), prefix.end());
    return launch;
  }

  const std::string data = Path("games");
  const std::string database = data + "/parlour.db";
};

TEST_F(Storage, ABackupSaysWhatItHolds) {
  EXPECT_THAT(Output(0, Command({"--data", data, "--backup", Path("copy.db")})),
              HasSubstr("Backed up 2 players, 2 rooms and 0 matches to " + Path("copy.db") +
                        ", and verified"));
}

TEST_F(Storage, ADamagedRoomIsInTheLogTheMetricsAndTheBackupsStatus) {
  std::string bytes = TextOf(database);
  bytes[bytes.find("good evening")] ^= 1;
  std::ofstream(database, std::ios::binary) << bytes;
  Server server({"--data", data, "--metrics-listen", "127.0.0.1:0"});
  const std::string url = server.process().LineAfter("metrics on ");
  EXPECT_THAT(server.process().output(), HasSubstr("A live room is damaged, and is set aside."));
  EXPECT_THAT(
      Output(0, {{"curl", "--silent", "--noproxy", "*", url}}),
      testing::AllOf(HasSubstr("\nparlour_damaged_rooms 1\n"), HasSubstr("\nparlour_rooms 1\n")));
  EXPECT_THAT(Output(1, Command({"--data", data, "--backup", Path("copy.db")})),
              HasSubstr("1 of its 2 rooms are damaged"));
}

TEST_F(Storage, AWriteProtectedDatabaseStopsTheStart) {
  // In a user namespace of its own, even root is held to a file's permissions.
  PARLOUR_SKIP_UNLESS(Process({{"unshare", "--user", "true"}}).Wait() == 0,
                      "This system allows no user namespace.");
  std::filesystem::permissions(database, std::filesystem::perms::owner_read);
  EXPECT_THAT(Output(1, After({"unshare", "--user"}, data)),
              HasSubstr("parlour.db cannot be written"));
}

TEST_F(Storage, AFullDiskIsNotCalledDamage) {
  const std::string disk = Path("disk");
  std::filesystem::create_directory(disk);
  const std::string mount = "mount -t tmpfs -o size=1m none " + disk;
  PARLOUR_SKIP_UNLESS(Process({{"unshare", "-rm", "sh", "-c", mount}}).Wait() == 0,
                      "This system allows no private mount.");
  // A crash leaves a write-ahead log, and the check of the database then needs space too.
  for (const std::string left_over : {"true", "touch parlour.db-wal"}) {
    const std::string script = fmt::format(
        "{} && cd {} && cp {}/* . && {} && (cat /dev/zero > rest 2> /dev/null; true) && exec "
        "\"$@\"",
        mount, disk, data, left_over);
    EXPECT_THAT(Output(1, After({"unshare", "-rm", "sh", "-c", script, "sh"}, disk)),
                testing::AllOf(HasSubstr("the disk is full"), testing::Not(HasSubstr("backup"))));
  }
}

}  // namespace
}  // namespace parlour::test
