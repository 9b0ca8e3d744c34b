#include "client/console/session/room_state.h"

#include <gtest/gtest.h>

#include <chrono>
#include <thread>

namespace parlour::client {
namespace {

v1::WatchRoomResponse UpdateOf(int first_event, int last_event, int view) {
  v1::WatchRoomResponse update;
  for (int revision = first_event; revision <= last_event; ++revision) {
    update.add_events()->set_revision(revision);
  }
  update.set_revision(last_event);
  update.mutable_room()->set_revision(view);
  return update;
}

TEST(RoomState, AnEventThatArrivesTwiceIsShownOnce) {
  RoomState state({}, {});
  EXPECT_EQ(state.Apply(UpdateOf(1, 3, 3)).size(), 3);
  const auto fresh = state.Apply(UpdateOf(2, 4, 4));
  ASSERT_EQ(fresh.size(), 1);
  EXPECT_EQ(fresh.front().revision(), 4);
}

TEST(RoomState, ItHasNotCaughtUpWhileTheViewIsAheadOfTheEvents) {
  RoomState state({}, {});
  state.Apply(UpdateOf(1, 2, 5));
  EXPECT_FALSE(state.caught_up());
  state.Apply(UpdateOf(3, 5, 5));
  EXPECT_TRUE(state.caught_up());
}

TEST(RoomState, AHeartbeatWithoutAViewKeepsTheLastOne) {
  RoomState state({}, {});
  state.Apply(UpdateOf(1, 2, 2));
  state.Apply({});
  EXPECT_EQ(state.room().revision(), 2);
  EXPECT_EQ(state.revision(), 2);
}

TEST(RoomState, TheClockStandsStillWhileTheMatchIsPaused) {
  v1::Room room;
  room.set_time_left_ms(5'000);
  const RoomState running({}, room);
  room.set_paused(true);
  const RoomState paused({}, room);
  while (running.TimeLeft() > std::chrono::milliseconds(4'995)) std::this_thread::yield();
  EXPECT_EQ(paused.TimeLeft(), std::chrono::milliseconds(5'000));
}

}  // namespace
}  // namespace parlour::client
