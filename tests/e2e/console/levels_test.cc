// Levels, clues on each digit, training and the menu, through real consoles.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "common/text/text.h"
#include "tests/support/console.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ConsoleLevels, ALineGoesOnFromTheLastAndTheResultShowsHowToFinish) {
  const TempFolder files;
  std::ofstream(files.path() / "own") << "6 8 7 3 2 1 = 170\n";
  ConsolePlayers players(1, {"countdown", "--puzzles", files.path() / "own"});
  for (const char* line : {"start", "6*8*7", "+3"}) players[0].Type(line);
  players[0].Expect("= 339");
  for (const char* line : {"6*8*7", "/2", "pass"}) players[0].Type(line);
  players[0].Expect("= 168");
  players[0].Expect("parlour solve --all --target 170 6 8 7 3 2 1");
  players[0].Expect("From your 168: ");
}

TEST(ConsoleLevels, DeclaredWorkingGoesOnFromALineWithNoResult) {
  const TempFolder files;
  std::ofstream(files.path() / "own") << "50 6 9 4 = 309\n";
  ConsolePlayers players(1, {"countdown", "--preset", "club", "--puzzles", files.path() / "own"});
  for (const char* line : {"start", "309", "50*6", "+9"}) players[0].Type(line);
  players[0].Expect("Ada scores 10.");
}

TEST(ConsoleLevels, AChildHasTheirOwnLevelOnASharedComputer) {
  const Server server;
  Console shared(
      server, "",
      {"host", "countdown", "--level", "9", "--players", "Kit,Dad", "--handicap", "Kit level 1"});
  shared.Expect("Pass the computer to Kit.");
  shared.Type("");
  EXPECT_THAT(shared.LineAfter("The numbers are "),
              testing::ContainsRegex("^[0-9]+ [0-9]+ [0-9]+\\. "));
}

TEST(ConsoleLevels, TheLabTriesAClueOnEachDigitWithoutBeingToldAStrategy) {
  const Server server;
  Console lab(server, "", {"lab", "--clues", "each-digit", "--digits", "3", "--symbols", "6"});
  ASSERT_EQ(lab.Wait(), 0);
  EXPECT_THAT(lab.output(), HasSubstr("consistent"));
}

TEST(ConsoleLevels, AChildHasTheirOwnLevel) {
  ConsolePlayers players(2,
                         {"countdown", "--format", "everyone", "--level", "9", "--give-results"});
  players[0].Type("handicap Bob level 1");
  players[1].Expect("Bob gets level 1");
  players[0].Type("handicap bob 30 seconds");
  players[1].Expect("Bob gets 30 more seconds in each round, and level 1");
  players[0].Type("start");
  EXPECT_THAT(players[1].LineAfter("> Make "),
              testing::ContainsRegex("^[0-9]+ from [0-9]+ [0-9]+ [0-9]+\\. Type each step"));
}

TEST(ConsoleLevels, AFamilyGetsAClueOnEachDigitAndASeriesButNoTalkOfRatings) {
  ConsolePlayers players(2, {"lock", "--preset", "family", "--rounds", "1"});
  for (int match = 0; match < 2; ++match) {
    players[0].Type("start");
    players[0].Expect("> Choose your secret");
    players[0].Type("135");
    players[1].Expect("> Attempt 1");
    players[1].Type("345");
    players[1].Expect("3 is misplaced, 4 is absent, 5 is exact");
    players[1].Type("135");
    players[1].Expect("You opened the lock!");
    players.AllExpect("The match is over.");
  }
  players[1].Expect("Series: Bob 2, Ada 0.");
  Console playing(players.server(), "Cy", {"host", "lock"});
  playing.Type("start");
  playing.Expect("> Attempt 1");
  Console lister(players.server(), "", {"rooms"});
  ASSERT_EQ(lister.Wait(), 0);
  EXPECT_LT(lister.output().find("Ada"), lister.output().find("Cy"));
  players[1].Type("leave");
  EXPECT_EQ(players[1].Wait(), 0);
  EXPECT_THAT(players[1].output(), Not(testing::ContainsRegex("Fair play|rating")));
}

TEST(ConsoleLevels, TheMenuLeadsToTrainingWhereEnterGoesOn) {
  const Server server;
  Console ada(server, "Ada", {});
  for (const char* choice : {"Train:", "Countdown", "Level 2:"}) {
    const std::string upto = ada.Expect(choice);
    const std::string line = upto.substr(upto.rfind('\n') + 1);
    ada.Type(std::to_string(std::stoi(line)));
  }
  ada.Expect("Round 1 of 10");
  ada.Type("pass");
  ada.Expect("Press Enter for the next round.");
  ada.Type("");
  ada.Expect("Round 2 of 10");
  EXPECT_THAT(ada.output(), testing::AllOf(HasSubstr("Today's puzzle"), HasSubstr("Tournaments")));
}

TEST(ConsoleLevels, APracticeRoomIsPassedRound) {
  const Server server;
  Console shared(server, "", {"host", "lock", "--practice", "--players", "Mum,Kit"});
  shared.Expect("Pass the computer to Mum.");
  for (const char* line : {"", "new", "quit"}) shared.Type(line);
  shared.Expect("Pass the computer to Kit.");
  shared.Type("");
  shared.Expect("Lock 1.");
}

TEST(ConsoleLevels, TheRoomListFitsEightyColumnsWithWaitingRoomsFirst) {
  const Server server;
  std::deque<Console> playing;
  for (const char* name : {"Bob", "Cy", "Di"}) {
    playing.emplace_back(server, name, Words{"host", "lock"}).Type("start");
    playing.back().Expect("> Attempt 1");
  }
  Console waiting(server, "Bartholomew Featherstone",
                  {"host", "countdown", "--rules", "tv", "--large", "2", "--difficulty", "hard",
                   "--format", "everyone"});
  const std::string code = waiting.ReadRoomCode();
  Console lister(server, "", {"rooms"});
  ASSERT_EQ(lister.Wait(), 0);
  std::istringstream output(lister.output());
  std::vector<std::string> lines;
  for (std::string line; std::getline(output, line); lines.push_back(line))
    EXPECT_LE(DisplayWidth(line), 80);
  EXPECT_THAT(lines.at(1), HasSubstr(code));
}

}  // namespace
}  // namespace parlour::test
