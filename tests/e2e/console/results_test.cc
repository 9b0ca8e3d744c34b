// `parlour ratings` and `parlour replay`, after a real match.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

// Ada beats a player called =007 in two rounds, and the room closes.
class ConsoleResults : public testing::Test {
 protected:
  void SetUp() override {
    Console ada(server_, "Ada", {"host", "lock", "--rounds", "2", "--pause-seconds", "0"},
                {.environment = home_.AsHome()});
    code_ = ada.ReadRoomCode();
    Console rival(server_, "=007", {"join", code_});
    ada.Expect("=007 joined.");
    ada.Send("start\n8657\n");
    rival.Expect("> Attempt 1");
    rival.Send("1111\ngive up\n4242\n");
    ada.Expect("> Attempt 1");
    ada.Type("4242");
    for (Console* player : {&ada, &rival}) {
      player->Expect("The match is over.");
      player->Type("leave");
      ASSERT_EQ(player->Wait(), 0);
    }
  }

  // What a command prints for Ada.
  std::string Printed(const Words& command, int status = 0) {
    Console console(server_, "Ada", command, {.environment = home_.AsHome()});
    EXPECT_EQ(console.Wait(), status) << console.output();
    return console.output();
  }

  Server server_;
  TempFolder home_;
  std::string code_;
};

TEST_F(ConsoleResults, TheWinnerHeadsTheTableOfThatGame) {
  EXPECT_THAT(Printed({"ratings"}),
              testing::ContainsRegex("Lock:\n.*\n  1 +Ada +1662 ± 581 +1\n  2 +=007 +1338 "));
  EXPECT_THAT(Printed({"ratings", "countdown"}), testing::StartsWith("Nobody has a rating yet."));
  const std::string lines = Printed({"ratings", "lock", "--json"});
  const auto best = nlohmann::json::parse(lines.substr(0, lines.find('\n')));
  EXPECT_EQ(best["game"], "GAME_LOCK");
  EXPECT_EQ(best["player"]["name"], "Ada");
}

TEST_F(ConsoleResults, APlayersMatchesShowWhatEachDidToTheirRating) {
  EXPECT_THAT(Printed({"ratings", "--mine"}),
              testing::ContainsRegex(code_ + " +1 +1 of 2 +25 +1662 \\(\\+162\\)"));
  EXPECT_THAT(Printed({"ratings", "--player", "=007"}), testing::HasSubstr("1338 (-162)"));
  EXPECT_THAT(Printed({"ratings", "--player", "adda"}, 1), testing::HasSubstr("Did you mean Ada?"));
}

TEST_F(ConsoleResults, AMatchInJsonNamesItsPlayerAndKeepsAScoreOfZero) {
  const auto match = nlohmann::json::parse(Printed({"ratings", "--player", "=007", "--json"}));
  EXPECT_EQ(match["player"]["name"], "=007");
  EXPECT_EQ(match["result"]["scores"][1].at("points"), 0);
}

TEST_F(ConsoleResults, APipedReplayPrintsEveryRoundWithItsSecret) {
  EXPECT_THAT(Printed({"replay", code_}),
              testing::ContainsRegex("Round 1 of 2.*Ada's lock, 8657:\n  =007  1111.*"
                                     "Round 2 of 2.*4242.*Ada wins with 25 points"));
  const std::string lines = Printed({"replay", code_, "--json"});
  EXPECT_TRUE(nlohmann::json::parse(lines.substr(0, lines.find('\n'))).contains("match_started"));
}

TEST_F(ConsoleResults, AtATerminalAReplayWaitsForEachStep) {
  Console viewer(server_, "Di", {"replay", code_}, {.terminal = true});
  viewer.Expect("Round 1 of 2.");
  viewer.Expect("] ");
  viewer.Type("");
  viewer.Expect("] ");
  EXPECT_EQ(viewer.Count("8657"), 0);
  viewer.Type("n");
  viewer.Expect("8657");
  viewer.Expect("Round 2 of 2.");
  viewer.Type("q");
  EXPECT_EQ(viewer.Wait(), 0);
  EXPECT_EQ(viewer.Count("The match is over."), 0);
}

TEST_F(ConsoleResults, TheExportHasARowForEachPlayerWithTheNameAsText) {
  const std::string file = (home_.path() / "results.csv").string();
  Printed({"replay", code_, "--csv", file});
  std::ostringstream saved;
  saved << std::ifstream(file).rdbuf();
  EXPECT_EQ(saved.str(),
            "\uFEFFname,kind,place,total,round_1,round_2\r\n"
            "\"Ada\",person,1,25,0,25\r\n\"'=007\",person,2,0,0,0\r\n");
  EXPECT_THAT(Printed({"replay", code_, "--csv"}), testing::EndsWith("person,2,0,0,0\n"));
  EXPECT_THAT(Printed({"replay", code_, "--csv", file + "/x"}, 1),
              testing::HasSubstr("cannot be written"));
}

TEST_F(ConsoleResults, AMatchThatWasNotPlayedIsRefusedWithTheLatestThatWas) {
  EXPECT_THAT(Printed({"replay", code_, "--match", "2"}, 1),
              testing::HasSubstr("no finished match 2. Its latest is match 1."));
}

}  // namespace
}  // namespace parlour::test
