// Going away and coming back as the same player.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

// Consoles that are launched with `piped` or `typed` share one home folder.
class ComingBack : public testing::Test {
 protected:
  std::vector<std::filesystem::path> TokenFiles() const {
    std::vector<std::filesystem::path> files;
    for (const auto& entry :
         std::filesystem::directory_iterator(home.path() / "state/parlour/players")) {
      if (entry.path().extension() == ".player") files.push_back(entry.path());
    }
    return files;
  }

  std::string InterruptASoloGame() {
    Console ada(server, "Ada", {"host", "lock", "--digits", "9"}, typed);
    std::string code = ada.ReadRoomCode();
    ada.Send("start\n123456789\n");
    ada.Expect("> Attempt 2");
    ada.Send("\x03");
    ada.Expect("Your seat is kept.");
    EXPECT_EQ(ada.Wait(), 130);
    return code;
  }

  std::string MenuOutput() {
    Console menu(server, "", {}, piped);
    menu.CloseInput();
    EXPECT_EQ(menu.Wait(), 0);
    return menu.output();
  }

  Server server;
  TempFolder home;
  Launch piped{.environment = home.AsHome()};
  Launch typed{.environment = home.AsHome(), .terminal = true};
};

TEST_F(ComingBack, ThePrintedCommandTakesTheSeatBackWithTheBoardAndScores) {
  Console ada(server, "Ada", {"host", "lock", "--house", "--digits", "9"});
  Console bob(server, "Bob O'Hara", {"join", ada.ReadRoomCode()}, piped);
  ada.Expect("joined.");
  ada.Type("start");
  bob.Expect("> Attempt 1");
  bob.Type("123456789");
  bob.CloseInput();
  const std::string command = Program("parlour") + bob.LineAfter("  parlour");
  EXPECT_EQ(bob.Wait(), 0);
  ada.Expect("Bob O'Hara lost the connection.");
  ada.Type("who");
  EXPECT_THAT(ada.LineAfter("  Bob O'Hara"), testing::EndsWith("disconnected"));

  Process back({.command = {"sh", "-c", "exec " + command}, .environment = home.AsHome()});
  for (const char* text : {"You are back in your seat.", "0 points", "123456789", "> Attempt 2"}) {
    back.Expect(text);
  }
  ada.Expect("Bob O'Hara is back.");
  EXPECT_EQ(back.Count("next round"), 0);
}

TEST_F(ComingBack, OnlyTheMenuOffersTheGameAndOnlyUntilItIsLeft) {
  const std::string code = InterruptASoloGame();
  server.Restart();
  Console host(server, "Ada", {"host", "lock"}, piped);
  EXPECT_NE(host.ReadRoomCode(), code);
  host.CloseInput();
  EXPECT_EQ(host.Wait(), 0);

  Console menu(server, "", {}, piped);
  menu.Expect("1  Resume room " + code + " as Ada");
  menu.Expect("2  Do something else");
  menu.Type("");
  menu.Expect("> Attempt 2");
  menu.Send("leave\nq\n");
  EXPECT_EQ(menu.Wait(), 0);
  EXPECT_THAT(MenuOutput(), testing::Not(testing::HasSubstr("Resume")));
}

TEST_F(ComingBack, AHangUpOrAKillKeepsTheSeat) {
  const std::string code = InterruptASoloGame();
  for (const int signal : {SIGHUP, SIGKILL}) {
    Console ada(server, "Ada", {"join", code}, typed);
    ada.Expect("> Attempt 2");
    ada.Signal(signal);
    ada.Wait();
    EXPECT_THAT(MenuOutput(), testing::HasSubstr("Resume room " + code));
  }
}

TEST_F(ComingBack, AScriptThatPlaysAloneLeavesNoRoomBehind) {
  Console script(server, "Ada", {"host", "lock"}, piped);
  script.Type("start");
  script.CloseInput();
  script.Expect("You left the room.");
  Console(server, "Ada", {"rooms"}).Expect("There are no rooms");
}

TEST_F(ComingBack, OnlyItsOwnerCanReadAToken) {
  InterruptASoloGame();
  ASSERT_EQ(TokenFiles().size(), 1);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(TokenFiles().front()).permissions(),
            perms::owner_read | perms::owner_write);
}

TEST_F(ComingBack, ADamagedFileOrAnUnknownTokenIsReplacedQuietly) {
  InterruptASoloGame();
  const std::string head = "server " + server.address() + "\nname Ada\ngame BCDF\ntoken ";
  for (const std::string& damage : {std::string(), std::string("\0\xFF\n \n", 5), head + "abc\n",
                                    head + "caf\xC3\xA9\n", head + std::string(100'000, 'a')}) {
    std::ofstream(TokenFiles().front()) << damage;
    EXPECT_THAT(MenuOutput(), testing::Not(testing::HasSubstr("Resume")));
    Console ada(server, "Ada", {"host", "lock"}, piped);
    ada.CloseInput();
    EXPECT_EQ(ada.Wait(), 0);
    EXPECT_THAT(ada.output(), testing::StartsWith("Room "));
  }
}

TEST_F(ComingBack, ASeatOutlastsAVisitToAnotherServerAtTheSameAddress) {
  const std::string code = InterruptASoloGame();
  const auto data = server.home().path() / "data";
  const auto aside = server.home().path() / "aside";
  std::filesystem::rename(data, aside);
  server.Restart();
  Console elsewhere(server, "Ada", {"host", "lock"}, piped);
  elsewhere.CloseInput();
  EXPECT_EQ(elsewhere.Wait(), 0);

  std::filesystem::rename(data, server.home().path() / "other");
  std::filesystem::rename(aside, data);
  server.Restart();
  Console(server, "Ada", {"join", code}, piped).Expect("You are back in your seat.");
}

TEST_F(ComingBack, WithNowhereToKeepATokenTheSeatIsGivenUp) {
  std::ofstream(home.path() / "state") << "a file, not a folder";
  Console ada(server, "Ada", {"host", "lock"}, typed);
  ada.Type("start");
  ada.Expect("> Attempt 1");
  ada.CloseInput();
  ada.Expect("You left the room.");
}

TEST_F(ComingBack, TwoConsolesWithoutANameAreTwoPlayersAndEachFindsItsSeat) {
  Console first(server, "", {"host", "lock", "--house"}, piped);
  const std::string code = first.ReadRoomCode();
  Console second(server, "", {"join", code}, piped);
  first.Expect(" 2 joined.");
  first.Type("start");
  second.Expect("> Attempt 1");
  second.CloseInput();
  EXPECT_EQ(second.Wait(), 0);
  first.Type("leave");
  EXPECT_EQ(first.Wait(), 0);

  Console back(server, "", {"join", code}, piped);
  back.Expect("You are back in your seat.");
  back.Expect(" 2 (you)");
}

TEST_F(ComingBack, AChosenNameTakesItsSeatEvenFromAConsoleThatHangs) {
  Console hung(server, "Ada", {"host", "lock"}, piped);
  const std::string code = hung.ReadRoomCode();
  hung.Signal(SIGSTOP);
  Console fresh(server, "Ada", {"join", code}, piped);
  fresh.Expect("Another console is Ada too.");
  fresh.Type("start");
  fresh.Expect("> Attempt 1");
}

TEST_F(ComingBack, AServerThatHasLostItsGamesEndsTheSession) {
  Console ada(server, "Ada", {"host", "lock"});
  ada.ReadRoomCode();
  server.process().Signal(SIGKILL);
  server.process().Wait();
  std::filesystem::remove_all(server.home().path() / "data");
  server.Restart();
  ada.Expect("no longer has this game");
  EXPECT_EQ(ada.Wait(), 1);
}

}  // namespace
}  // namespace parlour::test
