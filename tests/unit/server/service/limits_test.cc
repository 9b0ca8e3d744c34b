#include <gmock/gmock.h>

#include <set>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

// The default limits, all reached from one address.
class DefaultLimits : public testing::Test, public TestServer {
 protected:
  DefaultLimits() : TestServer(Limits()) {}

  // How often the call succeeds, and then the sentence that refuses it.
  template <typename Call>
  static std::string Exhaust(const Call& call) {
    for (int count = 0; count <= 10'000; ++count) {
      if (const auto result = call(std::to_string(count)); !result) {
        return fmt::format("{}, {}: {}", count, ReasonOf(result), result.error().message);
      }
    }
    return "never refused";
  }
};

TEST_F(DefaultLimits, APlayerSitsInTwentyRooms) {
  EXPECT_EQ(Exhaust([&](const std::string&) { return Create("Ada", ""); }),
            "20, TOO_MANY_ROOMS: A player may sit in 20 rooms at once. Leave one first.");
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_TRUE(Create("Ada", ""));
}

TEST_F(DefaultLimits, ARoomHasSixtyFourSeatsAndTwoHundredSpectators) {
  Gather("");
  EXPECT_THAT(Exhaust([&](const std::string& n) { return Join("P" + n, "room: '" + code + "'"); }),
              testing::StartsWith("63, ROOM_FULL"));
  EXPECT_THAT(Exhaust([&](const std::string& n) { return Join("S" + n, "spectate: true"); }),
              testing::StartsWith("200, ROOM_FULL"));
  EXPECT_EQ(ReasonOf(Watch("Onlooker")), "ROOM_FULL");
  EXPECT_TRUE(Watch("S7"));
}

TEST_F(DefaultLimits, CallsChatAndStreamsAreBoundedForEachPlayer) {
  Gather("", {"Bob"});
  EXPECT_THAT(Exhaust([&](const std::string& n) { return Say("Ada", n); }),
              testing::StartsWith("5, RATE_LIMITED"));
  EXPECT_THAT(Exhaust([&](const std::string&) { return Watch("Ada"); }),
              testing::StartsWith("16, TOO_MANY_STREAMS"));
  Wait(1);
  EXPECT_EQ(Exhaust([&](const std::string&) {
              return CallRead(*service, &AccountService::GetPlayer, As("Ada"), {});
            }),
            "2000, RATE_LIMITED: A player may make 2000 calls a second. Slow down.");
  EXPECT_TRUE(Say("Bob", "I am not slowed"));
}

TEST_F(DefaultLimits, CallsWithoutATokenAreSlowedByAddress) {
  const auto puzzle = Parse<v1::SolveCountdownRequest>("tiles: [2,3] target: 6");
  EXPECT_THAT(Exhaust([&](const std::string&) {
                return CallRead(*service, &PuzzleService::SolveCountdown, {}, puzzle);
              }),
              testing::StartsWith("2000, RATE_LIMITED"));
}

TEST_F(DefaultLimits, NewPlayersAreSlowedByAddress) {
  const auto request = Parse<v1::CreatePlayerRequest>("name: 'Ada'");
  EXPECT_THAT(
      Exhaust([&](const std::string&) { return Call(&AccountService::CreatePlayer, {}, request); }),
      testing::StartsWith("1000, RATE_LIMITED"));
  EXPECT_TRUE(
      Call(&AccountService::CreatePlayer, {.address = [] { return "elsewhere"; }}, request));
  Wait(1);
  EXPECT_TRUE(Call(&AccountService::CreatePlayer, {}, request));
}

TEST_F(DefaultLimits, GuessingCodesStopsTheGuessersAndNotTheirClassmates) {
  Gather("");
  const std::string listed = "room: '" + code + "'";
  ASSERT_TRUE(Create("Ada", "private: true"));
  const std::string right = "room: '" + code + "'";
  const auto guess_twenty = [&](const std::string& name) {
    for (int count = 0; count < 20; ++count)
      ASSERT_EQ(ReasonOf(Join(name, "room: 'AAAA'")), "ROOM_NOT_FOUND");
  };
  guess_twenty("Eve");
  EXPECT_EQ(ReasonOf(Join("Eve", right)), "RATE_LIMITED");
  EXPECT_TRUE(Join("Bob", right));
  for (const char* name : {"Eve 2", "Eve 3", "Eve 4", "Eve 5"}) guess_twenty(name);
  EXPECT_TRUE(Join("Cy", right));
  EXPECT_EQ(ReasonOf(Join("Di", "room: 'AAAA'")), "ROOM_NOT_FOUND");
  EXPECT_EQ(ReasonOf(Join("Di", right)), "RATE_LIMITED");
  EXPECT_TRUE(Join("Di", listed));
  EXPECT_TRUE(Join("Bob", right));
  Wait(1);
  EXPECT_TRUE(Join("Di", right));
}

TEST(WrongCodes, AreBoundedHoweverManyPlayersAnAddressMakes) {
  TestServer server({.wrong_codes = 5});
  int answered = 0;
  for (int player = 0; player < 200; ++player) {
    answered += static_cast<int>(ReasonOf(server.Join(std::to_string(player), "room: 'AAAA'")) ==
                                 "ROOM_NOT_FOUND");
  }
  EXPECT_EQ(answered, 55);
}

TEST_F(DefaultLimits, UnknownTokensAreSlowedByAddressAndKnownOnesAreNot) {
  Gather("");
  const auto get_player = [&](const Caller& caller) {
    return ReasonOf(CallRead(*service, &AccountService::GetPlayer, caller, {}));
  };
  for (int count = 0; count < 500; ++count)
    ASSERT_EQ(get_player({.token = std::to_string(count)}), "BAD_TOKEN");
  EXPECT_EQ(get_player({.token = "one more"}), "RATE_LIMITED");
  EXPECT_EQ(get_player(As("Ada")), "OK");
  EXPECT_EQ(get_player({.token = "one more", .address = [] { return "elsewhere"; }}), "BAD_TOKEN");
}

TEST_F(DefaultLimits, JoinsThatAreNotYetCommittedCountTowardsAPlayersRooms) {
  std::vector<std::string> rooms;
  rooms.reserve(30);
  for (int count = 0; count < 30; ++count)
    rooms.push_back(Create(std::to_string(count), "")->room().id());
  const Caller ada = As("Ada");
  int seats = 0;
  for (const std::string& id : rooms) {
    CallWrite(*service, &RoomService::JoinRoom, ada,
              Parse<v1::JoinRoomRequest>("room: '" + id + "'"),
              [&](const auto& joined) { seats += joined ? 1 : 0; });
  }
  Wait(0);
  EXPECT_EQ(seats, 20);
}

TEST(SpectatorLimit, CountsOnlookersAndSpectatorsTogether) {
  TestServer server({.spectators = 2});
  server.Gather("");
  ASSERT_TRUE(server.Watch("Onlooker"));
  ASSERT_TRUE(server.Join("Bob", "spectate: true"));
  EXPECT_EQ(ReasonOf(server.Join("Cy", "spectate: true")), "ROOM_FULL");
  EXPECT_TRUE(server.Join("Onlooker", "spectate: true"));
}

TEST(RoomList, IsWholeWhileRoomsAreBeingMade) {
  TestServer server({.rooms_per_player = 1'000});
  std::multiset<std::string> standing;
  for (int count = 0; count < 20; ++count) standing.insert(server.Create("Ada", "")->room().code());
  for (int count = 0; count < 100; ++count)
    CallWrite(*server.service, &RoomService::CreateRoom, server.As("Ada"), {}, [](const auto&) {});
  auto request = Parse<v1::ListRoomsRequest>("page_size: 3");
  std::multiset<std::string> listed;
  do {
    const auto page = *CallRead(*server.service, &RoomService::ListRooms, {}, request);
    for (const auto& room : page.rooms()) listed.insert(room.code());
    request.set_page_token(page.next_page_token());
  } while (!request.page_token().empty());
  EXPECT_EQ(listed, standing);
  server.Wait(0);
}

TEST_F(DefaultLimits, GuessingPasswordsIsSlowed) {
  ASSERT_TRUE(Create("Ada", "password: 'right'"));
  for (int count = 0; count < 20; ++count) ASSERT_FALSE(Join("Eve", "password: 'wrong'"));
  EXPECT_EQ(ReasonOf(Join("Eve", "password: 'right'")), "RATE_LIMITED");
}

TEST(RoomLimit, RefusesNewRoomsAndTheListPagesThroughTheRest) {
  TestServer server({.rooms = 7});
  for (int count = 0; count < 7; ++count) ASSERT_TRUE(server.Create("Ada", ""));
  EXPECT_EQ(ReasonOf(server.Create("Bob", "")), "TOO_MANY_ROOMS");
  auto request = Parse<v1::ListRoomsRequest>("page_size: 3");
  std::set<std::string> codes;
  for (int pages = 0; pages < 3; ++pages) {
    const auto page = *CallRead(*server.service, &RoomService::ListRooms, {}, request);
    for (const auto& room : page.rooms()) codes.insert(room.code());
    request.set_page_token(page.next_page_token());
  }
  EXPECT_EQ(codes.size(), 7);
  EXPECT_EQ(request.page_token(), "");
}

}  // namespace
}  // namespace parlour::test
