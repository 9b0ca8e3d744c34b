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
              return CallRead(*service, &GameService::GetPlayer, As("Ada"), {});
            }),
            "2000, RATE_LIMITED: A player may make 2000 calls a second. Slow down.");
  EXPECT_TRUE(Say("Bob", "I am not slowed"));
}

TEST_F(DefaultLimits, CallsWithoutATokenAreSlowedByAddress) {
  const auto puzzle = Parse<v1::SolveCountdownRequest>("tiles: [2,3] target: 6");
  EXPECT_THAT(Exhaust([&](const std::string&) {
                return CallRead(*service, &GameService::SolveCountdown, {}, puzzle);
              }),
              testing::StartsWith("2000, RATE_LIMITED"));
}

TEST_F(DefaultLimits, NewPlayersAreSlowedByAddress) {
  const auto request = Parse<v1::CreatePlayerRequest>("name: 'Ada'");
  EXPECT_THAT(
      Exhaust([&](const std::string&) { return Call(&GameService::CreatePlayer, {}, request); }),
      testing::StartsWith("1000, RATE_LIMITED"));
  EXPECT_TRUE(Call(&GameService::CreatePlayer, {.address = [] { return "elsewhere"; }}, request));
  Wait(1);
  EXPECT_TRUE(Call(&GameService::CreatePlayer, {}, request));
}

TEST_F(DefaultLimits, GuessingCodesStopsTheGuesserFirstAndNeverThoseSeated) {
  Gather("");
  const std::string right = "room: '" + code + "'";
  const auto guess_twenty = [&](const std::string& name) {
    for (int count = 0; count < 20; ++count)
      ASSERT_EQ(ReasonOf(Join(name, "room: 'AAAA'")), "ROOM_NOT_FOUND");
  };
  guess_twenty("Eve");
  EXPECT_EQ(ReasonOf(Join("Eve", right)), "RATE_LIMITED");
  EXPECT_TRUE(Join("Bob", right));
  for (const char* name : {"Eve 2", "Eve 3", "Eve 4", "Eve 5"}) guess_twenty(name);
  EXPECT_EQ(ReasonOf(Join("Cy", right)), "RATE_LIMITED");
  EXPECT_TRUE(Join("Bob", right));
  Wait(1);
  EXPECT_TRUE(Join("Cy", right));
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
    const auto page = *CallRead(*server.service, &GameService::ListRooms, {}, request);
    for (const auto& room : page.rooms()) codes.insert(room.code());
    request.set_page_token(page.next_page_token());
  }
  EXPECT_EQ(codes.size(), 7);
  EXPECT_EQ(request.page_token(), "");
}

}  // namespace
}  // namespace parlour::test
