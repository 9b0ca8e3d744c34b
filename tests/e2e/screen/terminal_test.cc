// The full screen and its terminal: typing, resizing, locales and the ways out.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <string>

#include "tests/e2e/screen/window.h"

namespace parlour::test {
namespace {

TEST(ScreenTerminal, AMessageInMidLineLeavesTheLineAndItsCursorAlone) {
  const Server server;
  Window ada(server, "Ada", {"host", "lock"});
  Console bob(server, "Bob", {"join", ada.RoomCode()});
  ada.Send("say good uck\033[D\033[D\033[D");
  ada.SeeTyped("say good uck");
  bob.Type("say ready?");
  ada.See("Bob: ready?");
  ada.Send("l");
  ada.SeeTyped("say good luck");
  ada.Enter("");
  bob.Expect("Ada: good luck");
}

TEST(ScreenTerminal, ItFollowsTheWindowDownToOneCellAndBack) {
  const Server server;
  Window ada(server, "Ada", {"host", "countdown", "--no-clocks"});
  ada.Enter("start");
  const std::string target = ada.Read(R"(Make (\d+) from)");
  ada.Send("1 +");
  ada.SetSize(132, 43);
  ada.Read("^.{119}Round 1 of 5\n(.*\n){41}.*help  leave\n$");
  ada.SetSize(30, 8);
  ada.See("Target " + target);
  ada.SeeTyped("1 +");
  ada.SetSize(2, 1);
  ada.Send(" 2");
  ada.SetSize(80, 24);
  ada.See("1 PLAYER");
  ada.SeeTyped("1 + 2");
}

TEST(ScreenTerminal, WideCharactersTakeTwoColumns) {
  const Server server;
  Window ada(server, "小明", {"host", "lock"});
  ada.See("小明 (you)" + std::string(9, ' ') + "host\n");
  ada.Send("say 你好吗\177\033[D");
  ada.SeeTyped("say 你好");
  ada.Await("the cursor between them", [&] { return ada.CursorColumn() == 9; });
  ada.Enter("");
  ada.See("小明: 你好");
}

TEST(ScreenTerminal, NoColorTakesAllColourAway) {
  const Server server;
  Window ada(server, "Ada", {"host", "lock"});
  Window bob(server, "Bob", {"join", ada.RoomCode()}, {{"NO_COLOR", "1"}});
  bob.See("leave");
  EXPECT_TRUE(ada.HasColour());
  EXPECT_FALSE(bob.HasColour());
}

TEST(ScreenTerminal, AnotherLocaleGetsOnlyAscii) {
  const Server server;
  Window zoe(server, "Zoë", {"host", "lock"}, {{"LC_ALL", "C"}});
  zoe.Enter("start");
  zoe.See("# exact  o misplaced");
  zoe.See("Zoe (you)");
  EXPECT_TRUE(std::ranges::all_of(zoe.output(), [](unsigned char byte) { return byte < 0x80; }));
}

TEST(ScreenTerminal, PagesAndTheLogScrollAndEscapeGoesBack) {
  const Server server;
  Window ada(server, "Ada", {"host", "lock"});
  for (int line = 1; line <= 30; ++line) ada.Enter(fmt::format("say line {}.", line));
  ada.See("line 30.");
  ada.Send("\033[5~\033[5~");
  ada.See("line 1.");
  ada.Enter("rules");
  ada.See("The lock has a secret combination");
  ada.Send("\033");
  ada.See("ROOM CODE");
}

TEST(ScreenTerminal, CtrlCRestoresTheTerminalAndKeepsTheSeat) {
  const Server server;
  Window ada(server, "Ada", {"host", "lock"});
  ada.See("ROOM CODE");
  ada.Enter("start");
  ada.See("attempts left");
  EXPECT_FALSE(ada.IsRestored());
  ada.Send("\003");
  EXPECT_EQ(ada.Wait(), 130);
  EXPECT_TRUE(ada.IsRestored());
  EXPECT_THAT(ada.Text(), testing::StartsWith("Your seat is kept."));
}

TEST(ScreenTerminal, EveryOtherWayOutRestoresTheTerminal) {
  const Server server;
  for (const int signal : {0, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1}) {
    Window ada(server, "Ada", {"host", "lock"});
    ada.See("leave");
    if (signal == 0) ada.CloseInput();
    ada.Signal(signal);
    ada.Wait();
    EXPECT_TRUE(ada.IsRestored()) << "after signal " << signal;
  }
}

TEST(ScreenTerminal, CtrlZGivesTheShellItsTerminalUntilFg) {
  const Server server;
  // Unlike bash, this shell does not restore the terminal's modes itself.
  Window shell({"sh", "-i"}, {});
  shell.Enter(fmt::format("'{}' --server {} host lock", Program("parlour"), server.address()));
  shell.See("ROOM CODE");
  shell.Send("say half");
  shell.SeeTyped("say half");
  shell.Send("\032");
  shell.See("Stopped");
  EXPECT_TRUE(shell.IsRestored());
  shell.Enter("fg");
  shell.See("ROOM CODE");
  shell.Send(" done");
  shell.SeeTyped("say half done");
  EXPECT_FALSE(shell.echoes());
}

TEST(ScreenTerminal, ATerminalThatCannotMoveItsCursorGetsThePlainConsole) {
  const Server server;
  for (const char* kind : {"dumb", "no-such-terminal", ""}) {
    Window ada(server, "Ada", {"host", "lock"}, {{"TERM", kind}});
    ada.Expect("> Wait for the others");
    EXPECT_EQ(ada.Count("\033"), 0) << kind;
  }
}

}  // namespace
}  // namespace parlour::test
