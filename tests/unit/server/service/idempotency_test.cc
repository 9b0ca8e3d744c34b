#include <gtest/gtest.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class RequestId : public testing::Test, public TestServer {
 protected:
  static constexpr const char* kFirst = "request_id: 'a1' lock { attempt { digits: [0,4,0,1] } }";
};

TEST_F(RequestId, ARepeatGetsTheFirstAnswerEvenAfterARestart) {
  Play("");
  const std::string first = Text(*Move("Ada", kFirst));
  ASSERT_TRUE(Move("Ada", "lock { attempt { digits: [1,1,1,1] } }"));
  EXPECT_EQ(Text(*Move("Ada", std::string(kFirst) + " room: '" + code + "'")), first);
  Restart();
  EXPECT_EQ(Text(*Move("Ada", kFirst)), first);
  EXPECT_EQ(View("Ada").lock().locks(0).crackers(0).attempts(), 2);
}

TEST_F(RequestId, BelongsToOnePlayerAndOneRequest) {
  Play("lock { house: true }", {"Bob"});
  const auto revision = Move("Ada", kFirst)->revision();
  EXPECT_EQ(Move("Bob", kFirst)->revision(), revision + 1);
  EXPECT_EQ(Refused("Ada", "request_id: 'a1' lock { clear {} }"), "REQUEST_ID_REUSED");
  EXPECT_EQ(ReasonOf(Create("Ada", "request_id: 'a1'")), "REQUEST_ID_REUSED");
  Play("");
  EXPECT_EQ(Refused("Ada", kFirst), "REQUEST_ID_REUSED");
}

TEST_F(RequestId, IsNotUsedUpByARefusal) {
  Gather("");
  EXPECT_EQ(Refused("Ada", kFirst), "NO_MATCH");
  ASSERT_TRUE(Start("Ada"));
  EXPECT_TRUE(Move("Ada", kFirst));
}

TEST_F(RequestId, StartsOneMatchAndEndsOneRound) {
  Gather("countdown {}");
  for (int repeat = 0; repeat < 2; ++repeat) {
    EXPECT_EQ(
        Call(&RoomService::StartMatch, As("Ada"), Parse<v1::StartMatchRequest>("request_id: 's'"))
            ->room()
            .match(),
        1);
    EXPECT_EQ(Call(&RoomService::EndRound, As("Ada"), Parse<v1::EndRoundRequest>("request_id: 'e'"))
                  ->room()
                  .phase(),
              v1::ROOM_PHASE_BETWEEN_ROUNDS);
  }
  EXPECT_EQ(ReasonOf(Call(&RoomService::EndRound, As("Ada"),
                          Parse<v1::EndRoundRequest>("request_id: 's'"))),
            "REQUEST_ID_REUSED");
}

TEST_F(RequestId, IsTheCallersEvenIfTheEventIsSomebodyElses) {
  Play("countdown {}", {"Bob"});
  ASSERT_TRUE(EndRound("Ada"));
  for (int repeat = 0; repeat < 3; ++repeat) {
    EXPECT_EQ(Call(&RoomService::EndRound, As("Ada"), Parse<v1::EndRoundRequest>("request_id: 'e'"))
                  ->room()
                  .phase(),
              v1::ROOM_PHASE_ROUND);
    EXPECT_TRUE(Call(&RoomService::RemovePlayer, As("Ada"),
                     Parse<v1::RemovePlayerRequest>("request_id: 'r' player: 'Bob'")));
    if (repeat == 1) Restart();
  }
}

TEST(IdempotencyCache, ABusyRoomDoesNotPushOutTheIdsOfAnother) {
  IdempotencyCache cache;
  auto record = Parse<Record>("event { player { id: 'ada' } } request_id: 'quiet'");
  cache.Add("one", record);
  for (int count = 0; count <= 10'000; ++count) {
    record.set_request_id(std::to_string(count));
    cache.Add("another", record);
  }
  EXPECT_TRUE(cache.Find("ada", "quiet"));
  EXPECT_FALSE(cache.Find("ada", "0"));
  EXPECT_TRUE(cache.Find("ada", "1"));
}

TEST_F(RequestId, MakesOneRoom) {
  const std::string first = Create("Ada", "request_id: 'r'")->room().id();
  Restart();
  EXPECT_EQ(Create("Ada", "request_id: 'r'")->room().id(), first);
  EXPECT_EQ(ReasonOf(Create("Ada", "request_id: 'r' config { rounds: 2 }")), "REQUEST_ID_REUSED");
}

}  // namespace
}  // namespace parlour::test
