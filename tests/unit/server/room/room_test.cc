#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class Room : public testing::Test, public TestServer {};

TEST_F(Room, AnEmptyConfigIsAPlayableLock) {
  Play("");
  EXPECT_EQ(View("Ada").lock().task(), v1::LOCK_TASK_CRACK);
  EXPECT_THAT(code, testing::MatchesRegex("[B-DF-HJ-NP-TV-XZ]{4}"));
}

TEST_F(Room, OptionsOutsideTheLimitsAreRefused) {
  for (const std::string config :
       {"rounds: 0", "seats: 65", "pause_seconds: -1", "lock { digits: 0 }", "lock { digits: 13 }",
        "lock { symbols: 1 }", "lock { symbols: 101 }",
        "lock { digits: 4 symbols: 3 distinct: true }", "lock { mode: 9 }",
        "lock { mode: LOCK_MODE_DUEL house: true }", "number { max: 256 }",
        "number { mode: NUMBER_MODE_HIGHER_LOWER max: 1000001 }", "countdown { seconds: 0 }"}) {
    EXPECT_EQ(ReasonOf(Create("Ada", "config {" + config + "}")), "BAD_CONFIG") << config;
  }
}

TEST_F(Room, AGameOrOptionOfALaterReleaseIsRefused) {
  v1::CreateRoomRequest game;
  v1::CreateRoomRequest option;
  const std::string field_1000("\xC2\x3E\x00", 3);
  ASSERT_TRUE(game.mutable_config()->ParseFromString(field_1000));
  ASSERT_TRUE(option.mutable_config()->mutable_lock()->ParseFromString(field_1000));
  EXPECT_EQ(ReasonOf(Call(&RoomService::CreateRoom, As("Ada"), game)), "BAD_CONFIG");
  EXPECT_EQ(ReasonOf(Call(&RoomService::CreateRoom, As("Ada"), option)), "BAD_CONFIG");
}

TEST_F(Room, TheSettersRoleStartsWithTheHostAndGoesRoundOnce) {
  Play("lock {}", {"Bob", "Cy"});
  for (const char* setter : {"Ada", "Bob", "Cy"}) {
    EXPECT_EQ(View("Ada").lock().locks(0).setter().name(), setter);
    ASSERT_TRUE(EndRound("Ada"));
    Wait(5);
  }
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_MATCH_OVER);
}

TEST_F(Room, ARematchStartsTheScoresAfresh) {
  Play("rounds: 1 lock { digits: 1 }", {"Bob"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 7 } }"));
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: 7 } }"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 25");
  EXPECT_EQ(ReasonOf(Start("Bob")), "NOT_HOST");
  EXPECT_EQ(Start("Ada")->room().round(), 2);
  EXPECT_EQ(Scores(), "Ada 0, Bob 0");
  EXPECT_EQ(ReasonOf(Start("Ada")), "MATCH_IN_PLAY");
}

TEST_F(Room, MovesThatDoNotBelongAreRefused) {
  Gather("countdown {}");
  EXPECT_EQ(Refused("Ada", "countdown { pass_turn {} }"), "NO_MATCH");
  ASSERT_TRUE(Start("Ada"));
  ASSERT_TRUE(Join("Eve", "spectate: true"));
  EXPECT_EQ(Refused("Eve", "countdown { pass_turn {} }"), "NOT_SEATED");
  EXPECT_EQ(Refused("Stranger", "countdown { pass_turn {} }"), "NOT_SEATED");
  EXPECT_EQ(Refused("Ada", "lock { clear {} }"), "WRONG_GAME");
  EXPECT_EQ(Refused("Ada", ""), "BAD_REQUEST");
  Wait(60);
  EXPECT_EQ(Refused("Ada", "countdown { pass_turn {} }"), "ROUND_OVER");
  Wait(5);
  EXPECT_EQ(Refused("Ada", "round: 1 countdown { pass_turn {} }"), "ROUND_OVER");
  EXPECT_TRUE(Move("Ada", "round: 2 countdown { pass_turn {} }"));
}

TEST_F(Room, ALateMoveIsRefusedEvenIfTheTimerHasNotFired) {
  Play("countdown {}");
  clock.Skip(std::chrono::seconds(60));
  EXPECT_EQ(ReasonOf(Move("Ada", "countdown { pass_turn {} }")), "ROUND_OVER");
}

TEST_F(Room, WithoutClocksOnlyTheHostEndsARound) {
  Play("clocks: false countdown {}", {"Bob"});
  Wait(2'000);
  EXPECT_FALSE(View("Bob").has_time_left_ms());
  EXPECT_EQ(ReasonOf(EndRound("Bob")), "NOT_HOST");
  EXPECT_EQ(EndRound("Ada")->room().phase(), v1::ROOM_PHASE_BETWEEN_ROUNDS);
}

TEST_F(Room, ALatecomerPlaysFromTheNextRound) {
  Play("pause_seconds: 0 countdown {}");
  ASSERT_TRUE(Join("Bob"));
  EXPECT_EQ(Refused("Bob", "countdown { pass_turn {} }"), "WRONG_ROLE");
  ASSERT_TRUE(Move("Ada", "countdown { pass_turn {} }"));
  EXPECT_TRUE(Move("Bob", "countdown { pass_turn {} }"));
}

TEST_F(Room, NamesThatLookAlikeCannotShareARoom) {
  Gather("seats: 2");
  EXPECT_EQ(ReasonOf(Join("ＡＤＡ")), "NAME_TAKEN");
  EXPECT_TRUE(Join("Bob"));
  EXPECT_TRUE(Join("Bob"));
  EXPECT_EQ(ReasonOf(Join("Cy")), "ROOM_FULL");
  EXPECT_TRUE(Join("Cy", "spectate: true"));
}

TEST_F(Room, TheHostsRolePassesOnAndTheLastToLeaveClosesTheRoom) {
  Play("lock {}", {"Bob"});
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(View("Bob").host().name(), "Bob");
  EXPECT_EQ(View("Bob").lock().task(), v1::LOCK_TASK_CRACK);
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_EQ(Events("Bob").back().text(), "The room has closed. Everyone has left.");
  EXPECT_EQ(ReasonOf(Join("Cy")), "ROOM_CLOSED");
  EXPECT_EQ(ReasonOf(Join("Cy", "room: '" + code + "'")), "ROOM_NOT_FOUND");
}

TEST_F(Room, LeavingDoesNotTakeAPlayerOutOfTheResult) {
  Play("rounds: 1 countdown {}", {"Bob"});
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_EQ(EndRound("Ada")->room().match_result().scores(1).player().name(), "Bob");
}

TEST_F(Room, NamesAndChatStayText) {
  Gather("", {"\x1B[2JBob\u202E"});  // NOLINT(misc-misleading-bidirectional)
  EXPECT_EQ(View("Ada").seats(1).player().name(), "Bob");
  ASSERT_TRUE(Say("Ada", "hi\x1B]0;title\a\nAda: forged"));
  EXPECT_EQ(Events("Ada").back().text(), "[host] Ada: hi Ada: forged");
  EXPECT_EQ(ReasonOf(Say("Ada", std::string(501, 'x'))), "TOO_LONG");
  EXPECT_EQ(ReasonOf(Say("Stranger", "hello")), "NOT_SEATED");
}

}  // namespace
}  // namespace parlour::test
