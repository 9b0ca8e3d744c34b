#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class QuickMatch : public testing::Test, public TestServer {
 protected:
  // The id of the room, or the reason for the refusal.
  std::string Ask(const std::string& name, const std::string& request = "config { countdown {} }") {
    const auto seated =
        Call(&RoomService::QuickMatch, As(name), Parse<v1::QuickMatchRequest>(request));
    return seated ? room = seated->room().id() : ReasonOf(seated);
  }
};

TEST_F(QuickMatch, ThoseWhoAskForTheSameGameMeetAndItStartsByItself) {
  const std::string lock = Ask("Cy", "");
  const std::string first = Ask("Ada");
  EXPECT_NE(first, lock);
  Wait(100);
  Restart();
  EXPECT_FALSE(View("Ada").has_time_left_ms());
  EXPECT_EQ(Ask("Bob", "config { countdown { seconds: 60 } }"), first);
  Wait(4);
  EXPECT_EQ(Ask("Dee"), first);
  EXPECT_EQ(View("Ada").time_left_ms(), 1'000);
  Wait(1);
  EXPECT_EQ(View("Ada").countdown().contestants_size(), 3);
  EXPECT_NE(Ask("Eve"), first);
}

TEST_F(QuickMatch, TwoWhoAskBeforeAnythingIsCommittedMeet) {
  std::vector<std::string> rooms;
  for (const Caller& caller : {As("Ada"), As("Bob")}) {
    CallWrite(*service, &RoomService::QuickMatch, caller, {},
              [&](const auto& seated) { rooms.push_back(seated->room().id()); });
  }
  Wait(0);
  ASSERT_EQ(rooms.size(), 2);
  EXPECT_EQ(rooms[0], rooms[1]);
}

TEST_F(QuickMatch, AskingAgainTakesNoSecondSeat) {
  const std::string first = Ask("Ada", "");
  EXPECT_EQ(Ask("Ada", ""), first);
  EXPECT_EQ(Ask("Bob", "request_id: 'q'"), first);
  Wait(5);
  EXPECT_EQ(Ask("Bob", "request_id: 'q'"), first);
  EXPECT_EQ(Scores(), "Ada 0, Bob 0");
}

TEST_F(QuickMatch, NobodyIsSeatedWithOneWhoHasLeftOrInAnOrdinaryRoom) {
  Gather("countdown {}");
  const std::string ordinary = room;
  const std::string left = Ask("Bob");
  EXPECT_NE(left, ordinary);
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_NE(Ask("Cy"), left);
}

TEST_F(QuickMatch, TwoWhoWaitArePairedThoughOneWasOfflineWhenTheOtherCame) {
  const std::string first = Ask("Ada");
  Wait(3'001);
  EXPECT_EQ(Ask("Bob"), first);
  Wait(100);
  EXPECT_EQ(View("Bob").phase(), v1::ROOM_PHASE_LOBBY);
  ASSERT_TRUE(Watch("Ada"));
  Wait(5);
  EXPECT_EQ(View("Bob").countdown().contestants_size(), 2);
}

TEST_F(QuickMatch, OneWhoHasBackedOutIsNotPutIntoTheMatch) {
  for (const char* config : {"config { seats: 2 }", "config { seats: 3 }"}) {
    const std::string first = Ask("Cy", config);
    (*Watch("Cy"))->subscription.reset();
    Ask("Ada", config);
    Wait(10);
    EXPECT_EQ(Ask("Bob", config), first);
    Wait(5);
    EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_ROUND);
    EXPECT_EQ(Scores(), "Ada 0, Bob 0");
  }
}

TEST_F(QuickMatch, TheStartIsCalledOffIfTheSecondPlayerLeaves) {
  Ask("Ada");
  Ask("Bob");
  ASSERT_TRUE(Leave("Bob"));
  Wait(10);
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_LOBBY);
  EXPECT_EQ(Ask("Cy", "config { seats: 1 }"), "BAD_CONFIG");
}

}  // namespace
}  // namespace parlour::test
