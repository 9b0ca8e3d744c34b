// Running a room from the console: bots, the host's controls, quick match, pastes and typos.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <utility>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

TEST(ConsoleBots, ALoneHostIsOfferedOneAndItIsMarked) {
  ConsolePlayers players(1, {"countdown"});
  players[0].Expect("type bot for an opponent");
  players[0].Type("add a hard bot");
  players[0].Expect("> 2 players are here.");
  players[0].Type("who");
  players[0].Expect("Hard bot (bot)");
}

TEST(ConsoleBots, AHostWithoutASeatRunsAMatchBetweenThem) {
  const Server server({"--bot-pace-percent", "1"});
  Console teacher(
      server, "Ada",
      {"host", "countdown", "--spectate", "--bots", "3", "--bot-level", "easy", "--rounds", "1"});
  teacher.Expect("> 3 players are here.");
  teacher.Type("start");
  teacher.Expect("The match is over.");
  EXPECT_THAT(teacher.Expect("> Type start for another match"),
              testing::ContainsRegex("(Easy bot[ 0-9]*\\(bot\\) +[0-9]+ points?\n *){3}"));
}

TEST(ConsoleHost, TheConsoleNamesTheFlagsOfOptionsThatConflict) {
  const Server server;
  Console console(server, "Ada", {"host", "lock", "--mode", "duel", "--host-sets"});
  console.Expect("while mode is duel. Change or leave out --host-sets or --mode.");
  EXPECT_EQ(console.Wait(), 1);
}

TEST(ConsoleHost, APausedMatchTakesNoMoveUntilItIsResumed) {
  ConsolePlayers players(2, {"lock", "--house", "--rounds", "3"});
  players[0].Send("start\npause\n");
  players[0].Expect("> The match is paused. Type resume to go on.");
  players[1].Expect("> The match is paused until Ada resumes it.");
  players[1].Type("1234");
  players[1].Expect("> The match is paused until Ada resumes it.");
  players[0].Type("resume");
  players[1].Expect("> Attempt 1 of");
  players[0].Type("end match");
  players.AllExpect("Ada ended the match.");
}

TEST(ConsoleHost, AClosedRoomTurnsNewcomersAwayUntilItIsOpened) {
  ConsolePlayers players(1, {"lock"});
  players[0].Type("close");
  players[0].Expect("> Type open to let others in");
  EXPECT_EQ(Console(players.server(), "Bob", {"join", players.code()}).Wait(), 1);
  Console(players.server(), "", {"rooms"}).Expect("waiting, no newcomers");
  players[0].Type("open");
  players[0].Expect("opened the room");
  EXPECT_EQ(Console(players.server(), "Bob", {"join", players.code()}).ReadRoomCode(),
            players.code());
}

TEST(ConsoleHost, DefaultsFollowAChangeOfMode) {
  ConsolePlayers players(2, {"number"});
  players[0].Type("option mode higher-lower");
  players.AllExpect("Higher or lower, 1 to 100.");
  players[1].Type("options");
  EXPECT_THAT(players[1].LineAfter("find-seconds"), testing::EndsWith(" 300"));
  players[0].Send("option max 1000 house\noption mode lists\n");
  players.AllExpect("Higher or lower, 1 to 1000.");
  players.AllExpect("Magic lists, 1 to 31.");
}

TEST(ConsoleHost, FairPlayIsJudgedByTheOptionsOfTheNewGame) {
  ConsolePlayers players(1, {"countdown"});
  players[0].Send("game lock digits 2\nstart\n12\nend\n");
  players[0].Expect("Lock, 2 digits from 0 to 9.");
  players[0].Expect("Fair play");
  players[0].Type("review");
  players[0].Expect("Codes still possible");
}

TEST(ConsoleQuick, TwoWhoAskForTheSameGameMeetAndItStartsByItself) {
  const Server server;
  const Words quick = {"quick", "countdown", "--pause-seconds", "0"};
  Console ada(server, "Ada", quick);
  const std::string code = ada.ReadRoomCode();
  ada.Expect("> Waiting for another player. Type bot");
  EXPECT_NE(Console(server, "Cy", {"quick", "lock"}).ReadRoomCode(), code);
  Console bob(server, "Bob", quick);
  EXPECT_EQ(bob.ReadRoomCode(), code);
  ada.Expect("> Type your working");
  bob.Expect("> Type your working");
}

TEST(ConsoleQuick, TwoComputersWithOneLoginNameStillMeet) {
  const Server server;
  Console first(server, "", {"quick", "lock"});
  const std::string code = first.ReadRoomCode();
  EXPECT_EQ(Console(server, "", {"quick", "lock"}).ReadRoomCode(), code);
}

// Two steps that add three of the dealt numbers, on two lines, and the sum.
std::pair<std::string, int> StepsForDeal(Console& console) {
  std::istringstream tiles(console.LineAfter(" from "));
  int first = 0;
  int second = 0;
  int third = 0;
  tiles >> first >> second >> third;
  console.Expect("> Type your working");
  return {fmt::format("{0} + {1} = {2}\n{2} + {3}", first, second, first + second, third),
          first + second + third};
}

TEST(ConsolePaste, ABlockAtATerminalIsOneAnswerWithOrWithoutItsLastLineEnd) {
  for (const bool ended : {true, false}) {
    ConsolePlayers players(1, {"countdown", "--rules", "tv", "--large", "0"}, {.terminal = true});
    players[0].Type("start");
    const auto [steps, sum] = StepsForDeal(players[0]);
    players[0].Send(steps + (ended ? "\n" : ""));
    if (!ended) {
      ASSERT_TRUE(Eventually([&] { return players[0].Count(steps) == 1; }));
      players[0].Type("");
    }
    EXPECT_THAT(players[0].LineAfter("> Your best is "),
                testing::StartsWith(fmt::format("{}.", sum)));
  }
}

TEST(ConsolePaste, PipedLinesAreStillPlayedOneByOne) {
  ConsolePlayers players(1, {"lock", "--digits", "12"});
  players[0].Send("start\n111111111111\n222222222222\n");
  players[0].Expect("> Attempt 3");
}

TEST(CommandLine, AMistypedWordGetsTheNearestAndWhatFollowsIsNotQuoted) {
  const Server server;
  const auto complaint = [&server](const Words& words) {
    Console console(server, "", words);
    EXPECT_EQ(console.Wait(), 2);
    return console.LineAfter("There is no ");
  };
  EXPECT_EQ(complaint({"hots", "lock"}), R"(command "hots". Did you mean host?)");
  EXPECT_EQ(complaint({"host", "lokc", "--digits", "5"}), R"(game "lokc". Did you mean lock?)");
  EXPECT_EQ(complaint({"countdown"}), R"(command "countdown". Did you mean host countdown?)");
  EXPECT_EQ(complaint({"rooms", "--pasword=sesame"}),
            R"(flag "--pasword". Did you mean --password?)");
}

}  // namespace
}  // namespace parlour::test
