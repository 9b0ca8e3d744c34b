// Bots in a real room, by themselves and with a person.
#include <gmock/gmock.h>

#include "tests/support/service/random_play.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class BotsInARoom : public testing::Test, public TestServer {
 protected:
  void SeatBots(int count, v1::BotLevel level) {
    v1::AddBotsRequest request;
    request.set_count(count);
    request.set_level(level);
    ASSERT_EQ(ReasonOf(Call(&RoomService::AddBots, As("Ada"), request)), "OK");
  }

  // Ada only watches. With the clocks off, nothing but the bots' own moves can end a round.
  void ExpectBotsToFinish(const std::string& config, int of_each_level) {
    SCOPED_TRACE(config);
    ASSERT_TRUE(Create("Ada", "spectate: true config { rounds: 2 clocks: false " + config + "}"));
    for (const auto level : {v1::BOT_LEVEL_EASY, v1::BOT_LEVEL_NORMAL, v1::BOT_LEVEL_HARD}) {
      SeatBots(of_each_level, level);
    }
    ASSERT_TRUE(Start("Ada"));
    for (int minute = 0; View("Ada").phase() != v1::ROOM_PHASE_MATCH_OVER; ++minute) {
      ASSERT_LT(minute, 20) << "The match does not end.";
      Wait(60);
    }
    for (const v1::Event& event : Events("Ada")) EXPECT_EQ(event.round_ended().void_cause(), "");
    EXPECT_FALSE(View("Ada").match_result().winners().empty());
    ASSERT_TRUE(Leave("Ada"));
  }

  // A bot sets the lock of the second round, and Ada cracks it.
  void CrackABotsLock(const std::string& options) {
    Gather("pause_seconds: 0 lock {" + options + "}");
    SeatBots(1, v1::BOT_LEVEL_NORMAL);
    ASSERT_TRUE(Start("Ada"));
    ASSERT_TRUE(EndRound("Ada"));
    Wait(6);
    ASSERT_EQ(View("Ada").lock().task(), v1::LOCK_TASK_CRACK);
  }
};

TEST_F(BotsInARoom, ThirtyFinishAMatchOfEachGame) {
  for (const char* config : {"lock {}", "number {}", "countdown {}"}) {
    ExpectBotsToFinish(config, 10);
  }
}

TEST_F(BotsInARoom, FinishEveryFormOfEveryGame) {
  for (const std::string& config : SmallConfigs()) {
    if (BotsCanPlayAlone(config)) ExpectBotsToFinish(config, 1);
  }
}

TEST_F(BotsInARoom, ASetterAllowsAPersonMoreAttemptsOnce) {
  CrackABotsLock("attempt_limit: 1");
  ASSERT_TRUE(Move("Ada", "lock { try_open {} }"));
  EXPECT_EQ(View("Ada").lock().task(), v1::LOCK_TASK_UNSPECIFIED);
  Wait(3);
  ASSERT_TRUE(Move("Ada", "lock { try_open {} }"));
  Wait(3);
  EXPECT_EQ(View("Ada").round_result().lock().locks(0).crackers(0).state(), v1::CRACKER_STATE_OUT);
}

TEST_F(BotsInARoom, AThinkerAnswersConsistentlyAcrossRestarts) {
  ASSERT_TRUE(Create("Ada", "spectate: true config { rounds: 1 number { max: 9 lies: 1 } }"));
  SeatBots(2, v1::BOT_LEVEL_HARD);
  ASSERT_TRUE(Start("Ada"));
  for (int restarts = 0; View("Ada").phase() != v1::ROOM_PHASE_MATCH_OVER; ++restarts) {
    ASSERT_LT(restarts, 30) << "The match does not end.";
    Restart();
    Wait(6);
  }
  EXPECT_EQ(View("Ada").round_result().void_cause(), "");
}

}  // namespace
}  // namespace parlour::test
