#include "server/service/slow_work.h"

#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

using std::chrono::seconds;

class SlowWorkQueue : public testing::Test {
 protected:
  void Ask(const std::string& payer, Time takes = {}) {
    work.Run(payer, [=, this](const Result<>& admitted) {
      done.push_back(admitted ? payer : ReasonOf(admitted));
      if (admitted) clock.Skip(takes);
    });
  }

  FakeClock clock;
  SlowWork work{clock};
  std::vector<std::string> done;
};

TEST_F(SlowWorkQueue, MakesOnlyThePayerOfLongWorkWait) {
  Ask("Ada", seconds(1));
  Ask("Ada");
  Ask("Bob");
  clock.Advance(seconds(6));
  EXPECT_THAT(done, testing::ElementsAre("Ada", "Bob"));
  clock.Advance(seconds(1));
  EXPECT_THAT(done, testing::ElementsAre("Ada", "Bob", "Ada"));
}

TEST_F(SlowWorkQueue, IsBoundedAndAnswersEveryTaskWhenItStops) {
  Ask("Ada", seconds(1));
  for (int count = 0; count < 257; ++count) Ask("Ada");
  EXPECT_THAT(done, testing::ElementsAre("Ada", "RATE_LIMITED"));
  work.Stop(Refusal{reason::kServerStopping});
  Ask("Bob");
  clock.Advance(seconds(100));
  EXPECT_EQ(std::ranges::count(done, "SERVER_STOPPING"), 257);
  EXPECT_EQ(done.size(), 259);
}

TEST(SlowCalls, DoNoWorkOnAThreadThatMayNotBlock) {
  TestServer server;
  server.Gather("");
  const std::string closed = server.room;
  ASSERT_TRUE(server.Leave("Ada"));
  ASSERT_TRUE(server.Create("Ada", "password: 'sesame' config { lock { practice: true } }"));
  ASSERT_TRUE(server.Start("Ada"));
  Caller ada = server.As("Ada");
  Caller bob = server.As("Bob");
  GameService& service = *server.service;
  ASSERT_TRUE(service.authorizer().Authorize(parlour::Access::kPlayer, ada) &&
              service.authorizer().Authorize(parlour::Access::kPlayer, bob));
  const std::string in_room = "room: '" + server.room + "' ";

  std::vector<std::string> reasons;
  const auto note = [&](const auto& result) { reasons.push_back(ReasonOf(result)); };
  note(service.part<RoomService>().GetRoom(ada,
                                           Parse<v1::GetRoomRequest>("room: '" + closed + "'")));
  note(service.part<RoomService>().ListEvents(ada, Parse<v1::ListEventsRequest>(in_room)));
  service.part<RoomService>().CreateRoom(ada, Parse<v1::CreateRoomRequest>("password: 'sesame'"),
                                         note);
  service.part<RoomService>().JoinRoom(
      bob, Parse<v1::JoinRoomRequest>(in_room + "password: 'sesame'"), note);
  service.part<RoomService>().SubmitMove(
      ada, Parse<v1::SubmitMoveRequest>(in_room + "lock { add { count: 1000 } }"), note);
  EXPECT_THAT(reasons, testing::AllOf(testing::SizeIs(5), testing::Each("WOULD_BLOCK")));
}

TEST(EventLimit, ChargesForEventsAndNotForCalls) {
  TestServer server({.events_per_hour = 36'000, .grace_seconds = 3'000});
  server.Play("lock { practice: true }", {"Bob"});
  for (int adds = 0; adds < 2; ++adds)
    ASSERT_TRUE(server.Move("Ada", "lock { add { count: 1000 } }"));
  EXPECT_EQ(server.Refused("Ada", "lock { clear {} }"), "RATE_LIMITED");
  EXPECT_TRUE(server.Move("Bob", "lock { clear {} }"));
  server.Wait(40);
  EXPECT_EQ(server.Refused("Ada", "lock { clear {} }"), "RATE_LIMITED");
  server.Wait(1);
  EXPECT_TRUE(server.Move("Ada", "lock { clear {} }"));
}

}  // namespace
}  // namespace parlour::test
