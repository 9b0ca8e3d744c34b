// Practice rooms, `parlour allow`, asking for alerts, and rooms with a lie.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "tests/support/console.h"
#include "tests/support/private_network.h"
#include "tests/support/skip.h"

namespace parlour::test {
namespace {

TEST(PracticeRoom, ItStartsEmptyAndTriesGoToTheLatestLock) {
  ConsolePlayers players(1, {"lock", "--practice"}, {.terminal = true});
  Console& ada = players[0];
  ada.Expect("> Type new for a lock");
  ada.Type("new");
  ada.Expect("> Lock 1. Attempt 1");
  ada.Type("set");
  ada.Expect("> Choose your secret");
  ada.Type("86753");
  ada.Expect("> Choose your secret");
  ada.Type("8675");
  ada.Expect("> Lock 2 is yours.");
  EXPECT_EQ(ada.Count("8675"), 0);
  EXPECT_TRUE(ada.echoes());

  Console bob(players.server(), "Bob", {"join", players.code()});
  bob.Send("8657\n8675\nreview\n");
  bob.Expect("2 exact, 2 misplaced");
  bob.Expect("Fair play checked");
  EXPECT_THAT(bob.LineAfter("  8657"), testing::EndsWith(" 6 codes"));
  ada.Type("end");
  ada.Expect("Fair play checked: the secrets never changed.");
}

TEST(PracticeRoom, QuittingKeepsTheSeatAndLeavingGivesItUp) {
  const TempFolder home;
  const Launch how{.environment = home.AsHome()};
  ConsolePlayers players(1, {"lock", "--practice"}, how);
  players[0].Send("set\n0042\nquit\n");
  players[0].Expect("Your seat is kept.");
  EXPECT_EQ(players[0].Wait(), 0);

  Console again(players.server(), "Ada", {"join", players.code()}, how);
  again.Expect("Ada's lock 1:");
  again.Type("leave");
  again.Expect("You left the room.");
}

// Ada has set a lock, and Bob, who uses the same computer, has frozen its keypad.
class AllowCommand : public testing::Test {
 protected:
  void SetUp() override {
    players[0].Send("start\n0042\n");
    players[1].Expect("> Attempt 1");
    players[1].Type("1111");
    players[1].Expect("The keypad is frozen");
  }

  std::string Allow(Words flags, int status, const std::string& name = "") {
    flags.insert(flags.begin(), {"allow", players.code()});
    Console command(players.server(), name, flags, how);
    EXPECT_EQ(command.Wait(), status) << command.output();
    return command.output();
  }

  TempFolder home;
  Launch how{.environment = home.AsHome()};
  ConsolePlayers players{2, {"lock", "--attempt-limit", "1"}, how};
};

TEST_F(AllowCommand, ItActsAsTheOwnerWhileTheirConsoleIsOpen) {
  EXPECT_EQ(Allow({"--attempts", "3", "--player", "bob"}, 0), "Ada allowed Bob 3 more attempts.\n");
  players[1].Expect("> Attempt 2 of 4");
  players[0].Expect("Ada allowed Bob 3 more attempts.");
  EXPECT_THAT(Allow({}, 1), testing::HasSubstr("No such keypad is waiting"));
}

TEST_F(AllowCommand, ARefusalPutsTheCrackerOut) {
  EXPECT_EQ(Allow({"--refuse"}, 0), "Ada refused Bob more attempts.\n");
  players[1].Expect("The combination was 0042.");
}

TEST_F(AllowCommand, ItSaysWhyItCannot) {
  EXPECT_THAT(Allow({}, 1, "Bob"), testing::HasSubstr("Only the lock's setter"));
  EXPECT_THAT(Allow({}, 1, "Cy"), testing::HasSubstr("remembers no seat for Cy"));
  EXPECT_THAT(Allow({"--refuse", "--attempts", "2"}, 2), testing::HasSubstr("excludes"));
}

TEST(AllowWithNoServerNamed, ItFindsTheConsolesOwnServerAfterTheOwnerHasQuit) {
  PARLOUR_SKIP_UNLESS(PrivateNetwork::Available(), "This system allows no network namespace.");
  const PrivateNetwork network;
  const std::string parlour = Program("parlour");
  Process ada(network.Inside(
      {parlour, "host", "lock", "--practice", "--attempt-limit", "1", "--name", "Ada"}));
  const std::string code = ada.LineAfter("Room ").substr(0, 4);
  ada.Send("set\n0042\n");
  ada.CloseInput();
  ada.Expect("Your seat is kept.");

  Process bob(network.Inside({parlour, "join", code, "--name", "Bob"}));
  bob.Type("1111");
  bob.Expect("> Waiting to be allowed more attempts.");
  Process allow(network.Inside({parlour, "allow", code}));
  allow.Expect("Ada allowed Bob 1 more attempt.");
  bob.Type("0042");
  bob.Expect("Bob opened the lock");
  bob.CloseInput();
  EXPECT_TRUE(Eventually([&] { return network.Listeners().empty(); }));
}

TEST(AskingForAlerts, FlagsAndTheCommandSetADestinationThatOthersNeverSee) {
  const Server sink;  // No lock opens here, so nothing is sent to it.
  const std::string url = "http://" + sink.address();
  const Server server({"--ntfy-url", url, "--twilio-url", url, "--twilio-account-sid",
                       "AC" + std::string(32, '0'), "--twilio-auth-token", "token", "--twilio-from",
                       "+447700900000", "--sms-prefix", "+44"});
  Console ada(server, "Ada", {"host", "lock", "--practice", "--alert-topic", "adas-locks"});
  const std::string code = ada.ReadRoomCode();
  ada.Expect("They go to the topic adas-locks.");
  Console bob(server, "Bob", {"join", code, "--alert-phone", "+44 7700 900123"});
  bob.Expect("They go to the phone +447700900123.");
  bob.Send("alert bobs-locks\nalert +44 7700 900456\nalert OFF\n");
  bob.Expect("They go to the topic bobs-locks.");
  bob.Expect("They go to the phone +447700900456.");
  ada.Expect("Bob turned alerts off");
  EXPECT_EQ(ada.Count("They go to"), 1);
}

TEST(AskingForAlerts, AServerWithoutAProviderSaysSoAndPlayGoesOn) {
  ConsolePlayers players(1, {"lock", "--practice", "--alert-phone", "+447700900123"});
  players[0].Expect("has not set up SMS.");
  players[0].Expect("> Type new for a lock");
}

TEST(RoomWithALie, ThePromptsSaySoAndTheLieIsNamed) {
  ConsolePlayers players(1, {"number", "--lies", "1"});
  Console& ada = players[0];
  ada.Send("rules\nstart\n");
  ada.Expect("One lie is allowed: the thinker");
  for (int list = 1; list <= 9; ++list) {
    ada.Expect("Here is list " + std::to_string(list) + ".");
    std::istringstream shown(ada.Expect("One lie is allowed in the round."));
    bool holds = false;
    for (int listed = 0; shown >> listed;) holds = holds || listed == 9;
    ada.Type(holds != (list == 3) ? "y" : "n");
  }
  ada.Expect("The number was 9, and the lie was about list 3.");
}

}  // namespace
}  // namespace parlour::test
