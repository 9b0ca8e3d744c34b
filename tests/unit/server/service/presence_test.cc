#include <gtest/gtest.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

// No clocks, so that only absence can move the game on. Bob keeps a stream open.
class Presence : public testing::Test, public TestServer {
 protected:
  Presence() : TestServer(Limits()) {}

  void Begin(const std::string& game, const std::vector<std::string>& others = {"Bob"}) {
    Play("clocks: false " + game, others);
    ASSERT_TRUE(Watch("Bob"));
  }

  v1::Presence Adas() { return View("Bob").seats(0).presence(); }
};

TEST_F(Presence, ALostConnectionKeepsTheSeatAndPassesTheHostsRoleOnAfterTheGracePeriod) {
  Begin("countdown {}");
  (*Watch("Ada"))->subscription.reset();
  Wait(5);
  EXPECT_EQ(Events("Bob").back().text(), "Ada lost the connection.");
  Wait(54);
  EXPECT_EQ(View("Bob").host().name(), "Ada");
  Wait(1);
  EXPECT_EQ(Adas(), v1::PRESENCE_AWAY);
  EXPECT_EQ(View("Bob").host().name(), "Bob");
  ASSERT_TRUE(Watch("Ada"));
  EXPECT_EQ(Events("Bob").rbegin()[1].text(), "Ada is back.");
  EXPECT_EQ(View("Bob").host().name(), "Ada");
}

TEST(GracePeriod, RunsFromTheMomentOfJoining) {
  TestServer server({.grace_seconds = 4});
  server.Gather("");
  server.Wait(1);
  ASSERT_TRUE(server.Join("Bob"));
  server.Wait(3);
  EXPECT_EQ(server.View("Ada").seats(1).presence(), v1::PRESENCE_HERE);
  server.Wait(1);
  EXPECT_EQ(server.View("Ada").seats(1).presence(), v1::PRESENCE_AWAY);
}

TEST_F(Presence, AQuickReconnectionAndARefusedStreamAreNoEvents) {
  Begin("countdown {}");
  const auto revision = View("Bob").revision();
  (*Watch("Ada"))->subscription.reset();
  Wait(4);
  ASSERT_FALSE(Watch("Ada", "after_revision: 99"));
  Wait(30);
  EXPECT_EQ(View("Bob").revision(), revision);
}

TEST_F(Presence, UnaryCallsAloneKeepAPlayerPresent) {
  Begin("countdown {}");
  for (int count = 0; count < 10; ++count) {
    Wait(50);
    ASSERT_EQ(Adas(), v1::PRESENCE_HERE);
    View("Ada");
  }
}

TEST_F(Presence, TheHouseStandsInForAnAbsentSetter) {
  Begin("lock {}");
  Wait(60);
  EXPECT_EQ(View("Bob").lock().task(), v1::LOCK_TASK_CRACK);
}

TEST_F(Presence, AnAbsentThinkerVoidsTheRound) {
  Begin("number {}");
  Wait(60);
  EXPECT_NE(View("Bob").round_result().void_cause(), "");
}

TEST_F(Presence, TheTurnPassesOverAnAbsentPlayer) {
  Begin("lock { house: true mode: LOCK_MODE_TURNS }");
  EXPECT_EQ(View("Bob").lock().turn().name(), "Ada");
  Wait(60);
  EXPECT_EQ(View("Bob").lock().turn().name(), "Bob");
}

TEST_F(Presence, APlayerAloneFindsTheRoundAsTheyLeftIt) {
  Play("clocks: false lock {}");
  Wait(1'000);
  EXPECT_TRUE(Move("Ada", "lock { clear {} }"));
}

TEST_F(Presence, AnIdleRoomClosesAndItsHistoryIsKeptForItsTime) {
  Gather("");
  Wait(3'600);
  EXPECT_EQ(CallRead(*service, &GameService::ListRooms, {}, {})->rooms_size(), 0);
  EXPECT_EQ(Events("Ada").back().text(), "The room has closed. Nobody was using it.");
  Restart(std::chrono::days(89));
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_CLOSED);
  Restart(std::chrono::days(2));
  EXPECT_EQ(ReasonOf(Join("Ada")), "ROOM_NOT_FOUND");
}

TEST_F(Presence, DowntimeCostsNobodyTheirClockOrTheirPlace) {
  Play("countdown {}", {"Bob"});
  Wait(20);
  ASSERT_TRUE(Move("Bob", "countdown { pass_turn {} }"));
  Restart(std::chrono::days(1));
  EXPECT_EQ(View("Bob").time_left_ms(), 40'000);
  EXPECT_EQ(Adas(), v1::PRESENCE_HERE);
  Wait(40);
  EXPECT_EQ(View("Bob").phase(), v1::ROOM_PHASE_BETWEEN_ROUNDS);
}

}  // namespace
}  // namespace parlour::test
