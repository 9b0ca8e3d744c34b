#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class Stream : public testing::Test, public TestServer {
 protected:
  void Tap(int times) {
    for (int count = 0; count < times; ++count) ASSERT_TRUE(Move("Ada", "lock { clear {} }"));
  }

  static std::vector<std::string> Texts(const std::vector<v1::Event>& events) {
    std::vector<std::string> texts(events.size());
    std::ranges::transform(events, texts.begin(),
                           [](const v1::Event& event) { return Text(event); });
    return texts;
  }
};

TEST_F(Stream, OpensWithTheViewAndThenCarriesEventsWithIt) {
  Gather("");
  const Viewer& viewer = **Watch("Ada");
  ASSERT_TRUE(Join("Bob"));
  ASSERT_EQ(viewer.updates.size(), 2);
  EXPECT_EQ(viewer.updates[0].events_size(), 0);
  EXPECT_EQ(viewer.updates[0].room().revision(), 1);
  EXPECT_EQ(viewer.updates[1].events(0).text(), "Bob joined.");
  EXPECT_EQ(viewer.updates[1].room().seats_size(), 2);
}

TEST_F(Stream, ResumesWithTheSameEventsAsHistoryGives) {
  Play("");
  Tap(1'200);
  const Viewer& viewer = **Watch("Ada", "after_revision: 0 events_only: true");
  ASSERT_TRUE(Move("Ada", "lock { enter: 3 }"));
  EXPECT_EQ(Texts(viewer.events()), Texts(Events("Ada")));
  EXPECT_FALSE(viewer.updates.back().has_room());
  EXPECT_EQ(ReasonOf(Watch("Ada", "after_revision: 9999")), "BAD_REQUEST");
}

TEST_F(Stream, GathersWhatHappensDuringAWrite) {
  Play("");
  Viewer& viewer = **Watch("Ada");
  viewer.reading = false;
  Tap(10);
  EXPECT_EQ(viewer.events().size(), 1);
  viewer.subscription->Ready();
  EXPECT_EQ(viewer.updates.back().events_size(), 9);
}

TEST_F(Stream, InALargeRoomGathersTheMovesOfAFewMilliseconds) {
  Play("");
  const Viewer& viewer = **Watch("Ada");
  for (int count = 0; count < 99; ++count) ASSERT_TRUE(Watch(std::to_string(count)));
  const auto move = Parse<v1::SubmitMoveRequest>("room: '" + room + "' lock { clear {} }");
  for (int count = 0; count < 10; ++count) {
    CallWrite(*service, &RoomService::SubmitMove, As("Ada"), move,
              [](const auto& made) { EXPECT_TRUE(made); });
    clock.Advance(Time(1));
  }
  ASSERT_EQ(viewer.updates.size(), 3);
  EXPECT_EQ(viewer.updates[1].events_size(), 1);
  EXPECT_EQ(viewer.updates[2].events_size(), 9);
}

TEST_F(Stream, HasAHeartbeatEveryFifteenSeconds) {
  Gather("");
  const Viewer& viewer = **Watch("Ada");
  Wait(14);
  EXPECT_EQ(viewer.updates.size(), 1);
  Wait(31);
  EXPECT_EQ(viewer.updates.size(), 4);
}

TEST_F(Stream, IsCutOffWhenItStopsReadingAndSlowsNobody) {
  Play("");
  Viewer& stalled = **Watch("Onlooker");
  const Viewer& healthy = **Watch("Ada", "events_only: true");
  stalled.reading = false;
  Tap(1'002);
  EXPECT_FALSE(stalled.ending);
  Wait(2);
  Tap(1);
  EXPECT_TRUE(stalled.ending);
  EXPECT_EQ(healthy.events().size(), 1'003);
}

TEST_F(Stream, EndsAfterItsPlayerLeavesOrTheRoomCloses) {
  Gather("", {"Bob"});
  const Viewer& bob = **Watch("Bob");
  const Viewer& onlooker = **Watch("Onlooker");
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_EQ(bob.ending, "OK");
  EXPECT_TRUE(bob.events().back().has_left());
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(onlooker.ending, "OK");
  EXPECT_TRUE(onlooker.events().back().has_room_closed());
}

}  // namespace
}  // namespace parlour::test
