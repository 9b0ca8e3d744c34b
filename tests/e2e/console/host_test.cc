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
  Party party(1, {"countdown"});
  party[0].Expect("type bot for an opponent");
  party[0].Type("add a hard bot");
  party[0].Expect("> 2 players are here.");
  party[0].Type("who");
  party[0].Expect("Hard bot (bot)");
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

TEST(ConsoleHost, APausedMatchTakesNoMoveUntilItIsResumed) {
  Party party(2, {"lock", "--house", "--rounds", "3"});
  party[0].Send("start\npause\n");
  party[0].Expect("> The match is paused. Type resume to go on.");
  party[1].Expect("> The match is paused until Ada resumes it.");
  party[1].Type("1234");
  party[1].Expect("> The match is paused until Ada resumes it.");
  party[0].Type("resume");
  party[1].Expect("> Attempt 1 of");
  party[0].Type("end match");
  party.AllExpect("Ada ended the match.");
}

TEST(ConsoleHost, AClosedRoomTurnsNewcomersAwayUntilItIsOpened) {
  Party party(1, {"lock"});
  party[0].Type("close");
  party[0].Expect("> Type open to let others in");
  EXPECT_EQ(Console(party.server(), "Bob", {"join", party.code()}).Wait(), 1);
  Console(party.server(), "", {"rooms"}).Expect("waiting, no newcomers");
  party[0].Type("open");
  party[0].Expect("opened the room");
  EXPECT_EQ(Console(party.server(), "Bob", {"join", party.code()}).ReadRoomCode(), party.code());
}

TEST(ConsoleHost, DefaultsFollowAChangeOfMode) {
  Party party(2, {"number"});
  party[0].Type("option mode higher-lower");
  party.AllExpect("Higher or lower, 1 to 100.");
  party[1].Type("options");
  EXPECT_THAT(party[1].LineAfter("find-seconds"), testing::EndsWith(" 300"));
  party[0].Send("option max 1000 house\noption mode lists\n");
  party.AllExpect("Higher or lower, 1 to 1000.");
  party.AllExpect("Magic lists, 1 to 31.");
}

TEST(ConsoleHost, FairPlayIsJudgedByTheOptionsOfTheNewGame) {
  Party party(1, {"countdown"});
  party[0].Send("game lock digits 2\nstart\n12\nend\n");
  party[0].Expect("Lock, 2 digits from 0 to 9.");
  party[0].Expect("Fair play");
  party[0].Type("review");
  party[0].Expect("Codes still possible");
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
    Party party(1, {"countdown", "--rules", "tv", "--large", "0"}, {.terminal = true});
    party[0].Type("start");
    const auto [steps, sum] = StepsForDeal(party[0]);
    party[0].Send(steps + (ended ? "\n" : ""));
    if (!ended) {
      ASSERT_TRUE(Eventually([&] { return party[0].Count(steps) == 1; }));
      party[0].Type("");
    }
    EXPECT_THAT(party[0].LineAfter("> Your best is "),
                testing::StartsWith(fmt::format("{}.", sum)));
  }
}

TEST(ConsolePaste, PipedLinesAreStillPlayedOneByOne) {
  Party party(1, {"lock", "--digits", "12"});
  party[0].Send("start\n111111111111\n222222222222\n");
  party[0].Expect("> Attempt 3");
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
