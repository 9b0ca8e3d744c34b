// Tournaments, training and daily puzzles, through the console.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class ConsoleEvents : public testing::Test {
 protected:
  std::string Zed(const Words& command, int status = 0) {
    Console console(server.address(), "Zed", command, {.environment = home.AsHome()});
    EXPECT_EQ(console.Wait(), status) << console.output();
    return console.output();
  }

  Server server;
  TempFolder home;
};

TEST_F(ConsoleEvents, SimulatePrintsEachRoundAsJson) {
  EXPECT_EQ(Zed({"tournament", "simulate", "--format", "knockout", "--players", "3", "--json"}),
            R"({"round":1,"pairs":[["P2","P3"]],"byes":["P1"]})"
            "\n"
            R"({"round":2,"pairs":[["P1","P2"]],"byes":[]})"
            "\n");
  EXPECT_THAT(Zed({"tournament", "simulate", "--format", "round-robin", "--players", "25"}),
              HasSubstr("25 rounds and 300 matches."));
  EXPECT_THAT(Zed({"tournament", "simulate", "--players", "257"}, 2), HasSubstr("2 to 256"));
}

TEST_F(ConsoleEvents, EntrantsAreTakenToTheirMatchAndTheOrganiserCorrectsIt) {
  const std::string code =
      Zed({"tournament", "create", "Cup", "lock", "--house", "--rounds", "1"}).substr(0, 6);
  Console ada(server, "Ada", {"tournament", "enter", code});
  ada.Expect("Waiting.");
  Console bob(server, "Bob", {"tournament", "enter", code});
  bob.Expect("Waiting.");
  Zed({"tournament", "start", code});
  for (Console* entrant : {&ada, &bob}) {
    entrant->Expect("> Attempt 1");
    entrant->Type("give up");
  }
  ada.Expect("Ada won");
  EXPECT_EQ(ada.Wait(), 0);
  EXPECT_THAT(Zed({"tournament", "correct", code, "Bob", "--round", "1", "--result", "win"}),
              HasSubstr("Bob won, corrected"));
  EXPECT_THAT(Zed({"tournament", "show", code, "--csv"}), HasSubstr("\n1,\"Bob\",1,"));
  EXPECT_THAT(Zed({"tournament"}), HasSubstr("Cup, run by Zed: finished"));
}

TEST_F(ConsoleEvents, TrainingGoesOnAndTodaysLockIsPlayedOnce) {
  Console trainee(server.address(), "Zed", {"train", "countdown", "--large", "1", "--rounds", "1"},
                  {.environment = home.AsHome()});
  for (const char* answer : {"", "q"}) {
    trainee.Expect("Round 1 of 1 is in play.\nThe numbers are ");
    trainee.Type("pass");
    trainee.Expect("Press Enter for more");
    trainee.Type(answer);
  }
  trainee.Expect("Missed puzzles that will come back: 2.");
  Console daily(server.address(), "Zed", {"daily", "lock"}, {.environment = home.AsHome()});
  daily.Expect("> Attempt 1");
  daily.Type("give up");
  daily.Expect("not opened. Streak: 0 days.");
  EXPECT_THAT(Zed({"daily", "lock"}), HasSubstr("You have had your go"));
}

}  // namespace
}  // namespace parlour::test
