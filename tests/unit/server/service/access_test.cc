#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class Access : public testing::Test, public TestServer {
 protected:
  // The outcome of each way to read the room.
  std::vector<std::string> Reads(const std::string& name) {
    const std::string request = "room: '" + room + "'";
    return {ReasonOf(CallRead(*service, &RoomService::GetRoom, As(name),
                              Parse<v1::GetRoomRequest>(request))),
            ReasonOf(CallRead(*service, &RoomService::ListEvents, As(name),
                              Parse<v1::ListEventsRequest>(request))),
            ReasonOf(Watch(name))};
  }

  std::string NewPlayer(const std::string& request) {
    return ReasonOf(
        Call(&AccountService::CreatePlayer, {}, Parse<v1::CreatePlayerRequest>(request)));
  }
};

TEST_F(Access, ACallNeedsAKnownToken) {
  EXPECT_EQ(ReasonOf(CallRead(*service, &AccountService::GetPlayer, {}, {})), "BAD_TOKEN");
  EXPECT_EQ(ReasonOf(CallRead(*service, &AccountService::GetPlayer, {.token = "made up"}, {})),
            "BAD_TOKEN");
  EXPECT_EQ(CallRead(*service, &AccountService::GetPlayer, As("Ada"), {})->player().name(), "Ada");
}

TEST_F(Access, ANameHasOneToTwentyFourCharacters) {
  EXPECT_EQ(NewPlayer("name: ' \\t'"), "BAD_NAME");
  EXPECT_EQ(NewPlayer("name: '" + std::string(25, 'a') + "'"), "BAD_NAME");
  EXPECT_EQ(NewPlayer("name: 'éééééééééééééééééééééééé'"), "OK");
}

TEST_F(Access, APrivateRoomIsNotListedAndIsReadOnlyAfterJoining) {
  ASSERT_TRUE(Create("Ada", "private: true"));
  EXPECT_EQ(CallRead(*service, &RoomService::ListRooms, As("Bob"), {})->rooms_size(), 0);
  EXPECT_EQ(CallRead(*service, &RoomService::ListRooms, As("Ada"),
                     Parse<v1::ListRoomsRequest>("mine: true"))
                ->rooms_size(),
            1);
  EXPECT_THAT(Reads("Bob"), testing::Each("ROOM_PRIVATE"));
  ASSERT_TRUE(Join("Bob", "spectate: true"));
  EXPECT_THAT(Reads("Bob"), testing::Each("OK"));
}

TEST_F(Access, ARoomsPasswordGuardsItLiveRestartedAndClosed) {
  ASSERT_TRUE(Create("Ada", "password: 'open sesame'"));
  Restart();
  EXPECT_EQ(ReasonOf(Join("Bob")), "BAD_ROOM_PASSWORD");
  EXPECT_EQ(ReasonOf(Join("Bob", "spectate: true password: 'open barley'")), "BAD_ROOM_PASSWORD");
  EXPECT_THAT(Reads("Bob"), testing::Each("ROOM_PRIVATE"));
  EXPECT_TRUE(Join("Bob", "password: 'open sesame '"));
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_THAT(Reads("Bob"), testing::Each("ROOM_PRIVATE"));
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_THAT(Reads("Bob"), testing::Each("OK"));
  EXPECT_THAT(Reads("Cy"), testing::Each("ROOM_PRIVATE"));
}

TEST_F(Access, ARemovedPlayerIsToldAndStaysOut) {
  Gather("", {"Bob"});
  const Viewer& stream = **Watch("Bob");
  EXPECT_EQ(ReasonOf(Remove("Bob", "Ada")), "NOT_HOST");
  EXPECT_EQ(ReasonOf(Remove("Ada", "Zed")), "PLAYER_NOT_FOUND");
  EXPECT_EQ(Remove("Ada", "BOB")->room().seats_size(), 1);
  EXPECT_TRUE(stream.events().back().has_removed());
  EXPECT_EQ(stream.ending, "REMOVED");
  EXPECT_EQ(ReasonOf(Join("Bob")), "REMOVED");
  EXPECT_THAT(Reads("Bob"), testing::Each("REMOVED"));
}

TEST_F(Access, RepeatingAnOldRequestShowsARemovedPlayerNothing) {
  ASSERT_TRUE(Create("Ada", "request_id: 'r' private: true"));
  ASSERT_TRUE(Join("Bob"));
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(ReasonOf(Create("Ada", "request_id: 'r' private: true")), "ROOM_PRIVATE");
  const std::string request = "request_id: 'r' closed_to_newcomers: true";
  ASSERT_TRUE(Ask(&RoomService::UpdateRoom, As("Bob"), request));
  ASSERT_TRUE(Join("Ada"));
  ASSERT_TRUE(Remove("Ada", "Bob"));
  EXPECT_EQ(ReasonOf(Ask(&RoomService::UpdateRoom, As("Bob"), request)), "REMOVED");
}

TEST_F(Access, AServersPasswordGuardsPlayersAndLists) {
  clock.DropTasks();
  service = std::make_unique<GameService>(journal, clock, random, Limits(), "swordfish");
  EXPECT_EQ(NewPlayer("name: 'Ada'"), "BAD_SERVER_PASSWORD");
  EXPECT_EQ(NewPlayer("name: 'Ada' server_password: 'trout'"), "BAD_SERVER_PASSWORD");
  EXPECT_EQ(NewPlayer("name: 'Ada' server_password: 'swordfish'"), "OK");
  EXPECT_EQ(ReasonOf(CallRead(*service, &RoomService::ListRooms, {}, {})), "BAD_TOKEN");
}

}  // namespace
}  // namespace parlour::test
