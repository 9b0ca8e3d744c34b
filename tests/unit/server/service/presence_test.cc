#include <gtest/gtest.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

// No clocks, so that only going on without a player can move the game on. Bob keeps a stream open.
class Presence : public testing::Test, public TestServer {
 protected:
  Presence() : TestServer(Limits()) {}

  void Begin(const std::string& game, const std::vector<std::string>& others = {"Bob"}) {
    Play("clocks: false " + game, others);
    ASSERT_TRUE(Watch("Bob"));
  }

  std::string GoOn(const std::string& name, const std::string& request = "") {
    return ReasonOf(Ask(&RoomService::GoOnWithout, As(name), request));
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

TEST_F(Presence, TheHouseStandsInForASetterWhomTheOthersGoOnWithout) {
  Begin("lock {}");
  Wait(59);
  EXPECT_FALSE(View("Bob").may_go_on());
  EXPECT_EQ(GoOn("Bob"), "NOT_AWAY");
  Wait(600);
  EXPECT_TRUE(View("Bob").may_go_on());
  EXPECT_EQ(GoOn("Bob", "player: 'ada'"), "OK");
  EXPECT_EQ(View("Bob").lock().task(), v1::LOCK_TASK_CRACK);
}

TEST_F(Presence, GoingOnWithoutTheThinkerVoidsTheRound) {
  Begin("number {}");
  Wait(60);
  EXPECT_EQ(GoOn("Bob"), "OK");
  EXPECT_NE(View("Bob").round_result().void_cause(), "");
}

TEST_F(Presence, TheTurnWaitsForAnAbsentPlayerUntilTheOthersGoOn) {
  Begin("lock { house: true mode: LOCK_MODE_TURNS }");
  Wait(60);
  EXPECT_EQ(View("Bob").lock().turn().name(), "Ada");
  EXPECT_EQ(GoOn("Bob"), "OK");
  EXPECT_EQ(View("Bob").lock().turn().name(), "Bob");
}

TEST_F(Presence, ACrackerWhoIsAwayKeepsTheirRoundUntilItsClockRunsOut) {
  Play("rounds: 1 lock {}", {"Bob"});
  ASSERT_TRUE(Watch("Ada") && Move("Ada", "lock { choose { digits: [1,2,3,4] } }"));
  Wait(200);
  EXPECT_EQ(View("Ada").seats(1).presence(), v1::PRESENCE_AWAY);
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [1,2,3,4] } }"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 25");
}

TEST_F(Presence, OnlyThoseWhoWaitMayGoOnAndWhoeverComesBackIsWaitedForAgain) {
  Begin("countdown {}", {"Bob", "Cy"});
  ASSERT_TRUE(Watch("Cy"));
  Wait(60);
  EXPECT_EQ(GoOn("Bob"), "WRONG_PHASE");
  ASSERT_TRUE(Move("Bob", "countdown { pass_turn {} }"));
  EXPECT_EQ(GoOn("Bob", "player: 'Cy'"), "NOT_AWAY");
  EXPECT_EQ(GoOn("Bob"), "OK");
  EXPECT_TRUE(View("Bob").seats(0).skipped());
  ASSERT_TRUE(Join("Ada"));
  EXPECT_TRUE(View("Bob").seats(0).awaited());
  ASSERT_TRUE(Move("Cy", "countdown { pass_turn {} }"));
  EXPECT_EQ(View("Bob").phase(), v1::ROOM_PHASE_ROUND);
  EXPECT_EQ(View("Bob").round(), 1);
}

TEST_F(Presence, SomebodyWhoWasAwayWhenTheRoundBeganIsNotWaitedFor) {
  Begin("countdown {}");
  Wait(60);
  ASSERT_TRUE(EndRound("Bob") && EndRound("Bob") && Move("Bob", "countdown { pass_turn {} }"));
  EXPECT_EQ(View("Bob").round_result().round(), 2);
}

TEST_F(Presence, ASetterDoesNotPlayARoundThatNobodyCouldCrack) {
  Gather("clocks: false lock {}", {"Bob"});
  ASSERT_TRUE(Watch("Ada"));
  Wait(60);
  ASSERT_TRUE(Start("Ada") && Move("Ada", "lock { choose { digits: [1,2,3,4] } }"));
  EXPECT_TRUE(View("Ada").may_go_on());
}

TEST_F(Presence, SeatsThatShareADeviceComeAndGoTogether) {
  Gather("clocks: false lock {}");
  ASSERT_TRUE(Join("Kit", "shares_device: true") && Join("Bob") && Watch("Bob"));
  Viewer& stream = **Watch("Ada");
  const auto kits = [&] { return View("Bob").seats(1).presence(); };
  Wait(100);
  EXPECT_EQ(kits(), v1::PRESENCE_HERE);
  stream.subscription.reset();
  Wait(60);
  EXPECT_EQ(kits(), v1::PRESENCE_AWAY);
  View("Ada");
  Wait(0);
  EXPECT_EQ(kits(), v1::PRESENCE_HERE);
}

TEST_F(Presence, AHostByInheritanceWhoComesBackIsTheHostAgain) {
  Gather("", {"Bob", "Cy"});
  ASSERT_TRUE(Leave("Ada") && Watch("Cy"));
  Wait(60);
  EXPECT_EQ(View("Cy").host().name(), "Cy");
  ASSERT_TRUE(Watch("Bob"));
  EXPECT_EQ(View("Cy").host().name(), "Bob");
}

TEST_F(Presence, ARoomWithNobodyInItIsListedAsDeserted) {
  const auto deserted = [&] { return Ask(&RoomService::ListRooms, {})->rooms(0).deserted(); };
  Gather("");
  Viewer& stream = **Watch("Ada");
  EXPECT_FALSE(deserted());
  stream.subscription.reset();
  Wait(5);
  EXPECT_TRUE(deserted());
}

TEST_F(Presence, APollWaitsForTheNextEventAndKeepsItsPlayerPresent) {
  Begin("countdown {}");
  std::vector<v1::WatchRoomResponse> updates;
  const auto poll = [&](std::int64_t after) {
    CallWrite(*service, &RoomService::PollRoom, As("Ada"),
              Parse<v1::PollRoomRequest>(fmt::format("room: '{}' after_revision: {}", room, after)),
              [&](const auto& answer) { updates.push_back(answer->update()); });
  };
  const std::int64_t revision = View("Bob").revision();
  for (int count = 1; count <= 20; ++count) {
    poll(revision);
    Wait(5);
    ASSERT_EQ(updates.size(), count);
  }
  EXPECT_EQ(updates.back().room().revision(), revision);
  poll(revision);
  ASSERT_TRUE(Say("Bob", "hello"));
  EXPECT_EQ(updates.back().events(0).text(), "Bob: hello");
  Wait(7);
  EXPECT_EQ(Adas(), v1::PRESENCE_DISCONNECTED);
}

TEST_F(Presence, APlayerAloneFindsTheRoundAsTheyLeftIt) {
  Play("clocks: false lock {}");
  Wait(1'000);
  EXPECT_TRUE(Move("Ada", "lock { clear {} }"));
}

TEST_F(Presence, AnIdleRoomClosesAndItsHistoryIsKeptForItsTime) {
  Gather("");
  Wait(3'600);
  EXPECT_EQ(CallRead(*service, &RoomService::ListRooms, {}, {})->rooms_size(), 0);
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
