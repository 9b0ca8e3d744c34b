// People on one network find each other's games without typing an address.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "tests/e2e/discovery/lan.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Finding = Lan;

TEST_F(Finding, TwoConsolesFindAServerAndPlayAMatch) {
  Serve(*computer1);
  Process& bob = Parlour(
      *computer2, {"quick", "lock", "--name", "Bob", "--rounds", "1", "--pause-seconds", "0"});
  const std::string code = bob.LineAfter("Room ").substr(0, 4);
  EXPECT_THAT(Output(*computer3, {"find"}, 0),
              AllOf(HasSubstr("(10.7.0.1:7952)"), HasSubstr("parlour join " + code)));
  Process& cy = Parlour(*computer3, {"join", code, "--name", "Cy"});
  bob.Expect("> Choose ");
  bob.Type("0042");
  cy.Expect("> Attempt 1");
  cy.Type("0042");
  for (Process* player : {&bob, &cy}) {
    player->Expect("Cy opened the lock");
    player->Expect("Cy wins");
  }
  EXPECT_THAT(Output(*computer2, {"replay", code}, 0), HasSubstr("Cy wins"));
}

TEST_F(Finding, OneHostsFromTheMenuAndOthersJoinByItsInvitationOrByPressingEnter) {
  Process& host = Parlour(*computer1, {"--name", "Ada"});
  host.Send("1\n4\n1\n2\n");
  const std::string code = host.LineAfter("Others join with:\n  parlour join ");
  host.Expect("  parlour --server 10.7.0.1:7952 join " + code);
  Parlour(*computer2, {}).Send("4\n\nBob\n");
  host.Expect("Bob joined.");
  for (const auto* computer : {&*computer3, &*computer1}) {
    Parlour(*computer, {"watch", code, "--name", computer == &*computer3 ? "Cy" : "Class"})
        .Expect("  parlour join " + code +
                "\nIf that finds nothing:\n  parlour --server 10.7.0.1:");
  }
  host.Expect("Cy is watching.");
  const std::string found = Output(*computer1, {"find"}, 0);
  EXPECT_THAT(found, AllOf(HasSubstr("this computer (10.7.0.1:7952)"), Not(HasSubstr("127."))));
  AwaitLocalServerExit(*computer1);
}

TEST_F(Finding, TwoWhoAskTheMenuForAQuickMatchMeetWithNoServerRunning) {
  Process& first = Parlour(*computer1, {"--name", "Ada"});
  first.Send("6\n3\n2\n");
  first.Expect("Room ");
  Parlour(*computer2, {"--name", "Bob"}).Send("6\n3\n2\n");
  first.Expect("Bob joined.");
  EXPECT_THAT(computer2->Listeners(), testing::IsEmpty());
  AwaitLocalServerExit(*computer1);
}

TEST_F(Finding, ThreeWithOneLoginNameMeetInAQuickMatchAndAChosenNameIsAskedForAgain) {
  Serve(*computer1);
  const Words quick = {"quick", "lock"};
  const std::vector<Process*> players = {&Parlour(*computer1, quick), &Parlour(*computer2, quick),
                                         &Parlour(*computer3, quick)};
  std::set<std::string> codes;
  for (Process* player : players) codes.insert(player->LineAfter("Room ").substr(0, 4));
  EXPECT_THAT(codes, testing::SizeIs(1));

  Process& first = Parlour(*computer1, {"quick", "number", "--name", "Ada"});
  first.Expect("Room ");
  Process& second = Parlour(*computer3, {"quick", "number", "--name", "Ada"}, {.terminal = true});
  second.Expect("Your name [");
  second.Type("Bob");
  first.Expect("Bob joined.");
}

TEST_F(Finding, AServerLeftOverFromAGameAloneDoesNotKeepAQuickMatchOffTheNetwork) {
  Parlour(*computer2, {"host", "lock", "--practice"}).Expect("started");
  Serve(*computer1);
  Process& first = Parlour(*computer3, {"quick", "lock", "--name", "Ada"});
  first.Expect("Room ");
  Parlour(*computer2, {"quick", "lock", "--name", "Bob"});
  first.Expect("Bob joined.");
  AwaitLocalServerExit(*computer2);
}

TEST_F(Finding, AHostOnNoNetworkIsWarnedInTheInvitation) {
  const PrivateNetwork offline;
  Process& host = Parlour(offline, {"host", "lock", "--lan"});
  host.Expect("Others on this computer join with:");
  host.Expect("! This computer is not on any network now.");
  AwaitLocalServerExit(offline);
}

TEST_F(Finding, RoomsAndRatingsComeFromTheNetworkWhenNoServerRunsHere) {
  Serve(*computer1);
  const std::string code = MakeRoom(*computer1);
  EXPECT_THAT(Output(*computer2, {"rooms"}, 0), HasSubstr(code));
  EXPECT_THAT(Output(*computer2, {"ratings"}, 0), HasSubstr("(10.7.0.1:7952)"));
  EXPECT_THAT(computer2->Listeners(), testing::IsEmpty());
}

TEST_F(Finding, ARoomIsFoundAmongSeveralServersThoughOneRunsHere) {
  Serve(*computer1);
  Serve(*computer2);
  Serve(*computer3);
  const std::string code = MakeRoom(*computer3);
  Parlour(*computer2, {"join", code, "--name", "Bob"});
  ada->Expect("Bob joined.");
}

TEST_F(Finding, EachServerOfAComputerIsListedOnceAtAnAddressThatItServes) {
  computer1->Run("ip address add 10.7.0.11/24 dev eth0; ip address add 10.8.0.1/24 dev eth0");
  computer2->Run("ip address add 10.8.0.2/24 dev eth0");
  Serve(*computer1);
  Serve(*computer1, {"--listen", "10.7.0.11:8000"});
  Serve(*computer1, {"--listen", "10.8.0.1:8001"});
  Process& on_both = Parlour(*computer2, {"find"});
  EXPECT_EQ(on_both.Wait(), 0);
  for (const char* address : {":7952)", "(10.7.0.11:8000)", "(10.8.0.1:8001)"}) {
    EXPECT_EQ(on_both.Count(address), 1) << on_both.output();
  }
  EXPECT_EQ(on_both.Count("It lists no rooms."), 3);
  EXPECT_THAT(Output(*computer3, {"find"}, 0), Not(HasSubstr(":8001")));
}

TEST_F(Finding, APrivateRoomIsJoinedAtTheOnlyServerButItsCodeIsNotHandedRound) {
  Serve(*computer1);
  const std::string code = MakeRoom(*computer1, {"--private"});
  EXPECT_THAT(Output(*computer2, {"find"}, 0), Not(HasSubstr(code)));
  Output(*computer2, {"join", code, "--name", "Bob"}, 0);
  ada->Expect("Bob joined.");

  Serve(*computer3);
  EXPECT_THAT(Output(*computer2, {"join", code}, 1),
              AllOf(HasSubstr("Name one with --server"), HasSubstr("(10.7.0.3:7952)")));
  Process& cy = Parlour(*computer2, {"join", code, "--name", "Cy"}, {.terminal = true});
  cy.Expect("What now?");
  cy.Type("2");
  ada->Expect("Cy joined.");
}

TEST_F(Finding, AServerThatWasFoundGetsNoPasswordButOneTypedForIt) {
  Serve(*computer1, {"--password", "swordfish"});
  const std::string code = MakeRoom(*computer1, {"--password", "swordfish"});
  Launch how{.environment = {{"PARLOUR_PASSWORD", "swordfish"}}};
  for (const Words& words : {Words{"join", code}, {"rooms"}, {"quick", "lock"}, {"ratings"}}) {
    EXPECT_THAT(Output(*computer2, words, 1, how), HasSubstr("add --server 10.7.0.1:7952"));
  }
  how.terminal = true;
  Process& bob = Parlour(*computer2, {"join", code, "--name", "Bob"}, how);
  bob.Expect("(10.7.0.1:7952)");
  bob.Expect("The server's password: ");
  bob.Type("swordfish");
  ada->Expect("Bob joined.");
}

TEST_F(Finding, ARoomsPasswordGoesOnlyToAServerThatIsNamed) {
  Serve(*computer1);
  const std::string code = MakeRoom(*computer1, {"--room-password", "sesame"});
  EXPECT_THAT(Output(*computer2, {"join", code, "--room-password", "sesame"}, 1),
              HasSubstr("add --server 10.7.0.1:7952"));
  Output(*computer2, {"join", code, "--room-password", "sesame", "--server", "10.7.0.1:7952"}, 0);
}

TEST_F(Finding, AServerWithTlsIsFoundAndTheFlagsThatItNeedsAreNamed) {
  const std::string key = computer1->home().path() / "key.pem";
  const std::string certificate = computer1->home().path() / "certificate.pem";
  computer1->Run("openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1" +
                 (" -subj /CN=server -addext subjectAltName=IP:10.7.0.1 -keyout " + key) +
                 " -out " + certificate);
  Serve(*computer1, {"--tls-cert", certificate, "--tls-key", key});
  EXPECT_THAT(Output(*computer2, {"join", "BCDF"}, 1),
              HasSubstr("--server 10.7.0.1:7952 --tls-ca FILE"));
  Output(*computer2, {"rooms", "--server", "10.7.0.1:7952", "--tls-ca", certificate}, 0);
  EXPECT_THAT(Output(*computer1, {"rooms"}, 1), HasSubstr("--server 10.7.0.1:7952 --tls-ca FILE"));

  computer3->Run("ip link set eth0 down");
  Serve(*computer3, {"--listen", "127.0.0.1:7952", "--tls-cert", certificate, "--tls-key", key});
  for (const Words& words : {Words{"rooms"}, {"join", "BCDF"}}) {
    EXPECT_THAT(Output(*computer3, words, 1),
                HasSubstr("this computer (127.0.0.1:7952). It uses TLS."));
  }
}

TEST_F(Finding, WhenNothingAnswersTheAddressAndTheFirewallAreMentioned) {
  for (const Words& words : {Words{"find"}, {"join", "BCDF"}, {"rooms"}}) {
    EXPECT_THAT(Output(*computer2, words, 1),
                AllOf(HasSubstr("--server HOST[:PORT]"), HasSubstr("firewall"),
                      HasSubstr("TCP and UDP port 7952")));
  }
}

TEST_F(Finding, TheMenuTakesAnAddressWhenNothingAnswers) {
  Serve(*computer1, {"--no-discovery"});
  MakeRoom(*computer1);
  Process& bob = Parlour(*computer2, {"--name", "Bob"});
  bob.Send("4\n10.7.0.1:x\n10.7.0.1\n\n");
  bob.Expect("firewall");
  bob.Expect("is not an address");
  ada->Expect("Bob joined.");
}

}  // namespace
}  // namespace parlour::test
