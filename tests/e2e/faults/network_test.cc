// Real consoles play on while their connections are cut, lose replies or stall.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <string>

#include "tests/support/console.h"
#include "tests/support/proxy.h"

namespace parlour::test {
namespace {

// Ada, the host, plays through the proxy. Bob does not, so he sees what the server has done.
class BadNetwork : public testing::Test {
 protected:
  BadNetwork() { ada.Expect("Bob joined."); }

  void Start() {
    ada.Type("start");
    for (Console* console : {&ada, &bob}) console->Expect("> Attempt 1");
  }

  void LoseTheReplyTo(const std::string& line, const std::string& effect) {
    proxy.DropReplies();
    ada.Type(line);
    bob.Expect(effect);
    proxy.Cut();
    ada.Expect("Connected again.");
    AwaitAda();
  }

  // Her console handles lines in order, so the answer to `help` means that earlier ones are done.
  void AwaitAda() {
    ada.Type("help");
    ada.Expect("You can type:");
  }

  void ExpectBothSawOnce(const std::string& text) {
    ada.Type("leave");
    bob.Expect("Ada left.");
    EXPECT_EQ(ada.Wait(), 0);
    EXPECT_EQ(ada.Count(text), 1) << ada.output();
    EXPECT_EQ(bob.Count(text), 1) << bob.output();
  }

  Server server;
  Proxy proxy{server.address()};
  Console ada{proxy.address(),
              "Ada",
              {"host", "lock", "--house", "--digits", "9", "--attempt-limit", "0", "--rounds", "3",
               "--pause-seconds", "600"}};
  Console bob{server, "Bob", {"join", ada.ReadRoomCode()}};
};

TEST_F(BadNetwork, CutsInTheMiddleOfPlayLeaveNoGapAndNoRepeat) {
  constexpr int kAttempts = 15;
  Start();
  for (int attempt = 1; attempt <= kAttempts; ++attempt) {
    for (const Console* console : {&ada, &bob}) console->Type(fmt::format("{:09}", attempt));
    proxy.Cut();
    ada.Expect(fmt::format("> Attempt {}", attempt + 1));
  }
  bob.Type("say done");
  ada.Expect("Bob: done");
  ExpectBothSawOnce("Bob: done");
  for (int attempt = 1; attempt <= kAttempts + 1; ++attempt) {
    const int times = attempt <= kAttempts ? 1 : 0;
    EXPECT_EQ(ada.Count(fmt::format("Bob made attempt {}.", attempt)), times) << ada.output();
    EXPECT_EQ(bob.Count(fmt::format("Ada made attempt {}.", attempt)), times) << bob.output();
  }
}

TEST_F(BadNetwork, AMoveOrAChatWhoseReplyIsLostCountsOnce) {
  Start();
  LoseTheReplyTo("000000001", "Ada made attempt 1.");
  LoseTheReplyTo("say hello", "Ada: hello");
  ExpectBothSawOnce("Ada: hello");
  EXPECT_EQ(ada.Count("000000001"), 1);
  EXPECT_EQ(bob.Count("Ada made attempt"), 1);
}

TEST_F(BadNetwork, AHostsCommandWhoseReplyIsLostActsOnceAndIsNotRefused) {
  LoseTheReplyTo("start", "Round 1 of 3.");
  LoseTheReplyTo("end", "Ada ended the round.");
  LoseTheReplyTo("end", "Round 2 of 3.");
  LoseTheReplyTo("remove Bob", "The host removed a player.");
  EXPECT_EQ(bob.Wait(), 1);
  EXPECT_EQ(ada.Count("Ada ended the round."), 1);
  EXPECT_THAT(ada.output(),
              testing::Not(testing::ContainsRegex("already being|That round is|Nobody in")));
}

TEST_F(BadNetwork, AStallIsNoticedAndPlayResumesBeforeTheServerKnowsOfIt) {
  Start();
  proxy.Stall();
  ada.Type("000000001");
  bob.Type("say anyone there");
  ada.Expect("Reconnecting");  // kWaitTimeout matches the 30 s that the manual promises.
  ada.Expect("Connected again.");
  bob.Expect("Ada made attempt 1.");
  AwaitAda();
  ExpectBothSawOnce("Bob: anyone there");
  EXPECT_EQ(bob.Count("Ada made attempt"), 1);
  EXPECT_EQ(bob.Count("Ada lost the connection."), 0);
}

TEST_F(BadNetwork, AServerThatIsStoppedAndStartedGetsTheMoveTypedMeanwhile) {
  Start();
  server.process().Signal(SIGTERM);
  EXPECT_EQ(server.process().Wait(), 0);
  ada.Expect("Reconnecting");
  ada.Type("000000001");
  ada.Expect("will be sent again");
  server.Restart();
  bob.Expect("Ada made attempt 1.");
  AwaitAda();
  ExpectBothSawOnce("Round 1 of 3.");
  EXPECT_EQ(bob.Count("Ada made attempt"), 1);
}

}  // namespace
}  // namespace parlour::test
