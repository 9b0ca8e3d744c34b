// What a room's host can do to it.
#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class Controls : public testing::Test, public TestServer {
 protected:
  std::string Update(const std::string& name, const std::string& request) {
    return ReasonOf(
        Call(&RoomService::UpdateRoom, As(name), Parse<v1::UpdateRoomRequest>(request)));
  }
  std::string AddBots(const std::string& name, const std::string& request) {
    return ReasonOf(Call(&RoomService::AddBots, As(name), Parse<v1::AddBotsRequest>(request)));
  }
  std::string Pause(const std::string& name) {
    return ReasonOf(Call(&RoomService::PauseMatch, As(name), {}));
  }
  std::string Resume(const std::string& name) {
    return ReasonOf(Call(&RoomService::ResumeMatch, As(name), {}));
  }
  std::string EndMatch(const std::string& name) {
    return ReasonOf(Call(&RoomService::EndMatch, As(name), {}));
  }

  std::vector<std::string> Rated() {
    const v1::Room view = View("Ada");
    EXPECT_TRUE(view.has_match_result());
    std::vector<std::string> names;
    for (const auto& player : view.match_result().rated()) names.push_back(player.name());
    return names;
  }
};

TEST_F(Controls, AreTheHostsAlone) {
  Play("countdown {}", {"Bob"});
  for (const std::string& reason : {Update("Bob", "closed_to_newcomers: true"), AddBots("Bob", ""),
                                    Pause("Bob"), Resume("Bob"), EndMatch("Bob")}) {
    EXPECT_EQ(reason, "NOT_HOST");
  }
  EXPECT_EQ(Pause("Stranger"), "NOT_HOST");
}

TEST_F(Controls, OnlyTheNamedFieldsOfAConfigAreTaken) {
  Gather("seats: 8 lock { symbols: 6 }");
  EXPECT_EQ(
      Update("Ada",
             "config { seats: 2 lock { clues: LOCK_CLUES_NONE } } changed_fields: 'lock.clues'"),
      "OK");
  const v1::RoomConfig config = View("Ada").config();
  EXPECT_EQ(config.seats(), 8);
  EXPECT_EQ(config.lock().symbols(), 6);
  EXPECT_EQ(config.lock().attempt_limit(), 0);
  EXPECT_EQ(Update("Ada", "changed_fields: ['seats', 'lock.symbols']"), "OK");
  EXPECT_EQ(View("Ada").config().seats(), 64);
  EXPECT_EQ(View("Ada").config().lock().symbols(), 10);
  for (const std::string path : {"", ".", "digits", "lock.", "lock.digits.x", "seats.x"}) {
    EXPECT_EQ(Update("Ada", "changed_fields: '" + path + "'"), "BAD_CONFIG") << path;
  }
}

TEST_F(Controls, TheGameChangesOnlyBetweenMatchesAndLeavesNothingOfTheLast) {
  Play("rounds: 1 lock {}", {"Bob"});
  EXPECT_EQ(Update("Ada", "config { countdown {} }"), "MATCH_IN_PLAY");
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_EQ(Update("Ada", "config { countdown { seconds: 0 } } closed_to_newcomers: true"),
            "BAD_CONFIG");
  EXPECT_FALSE(View("Bob").closed_to_newcomers());
  EXPECT_EQ(Update("Ada", "config { seats: 1 }"), "BAD_CONFIG");
  EXPECT_EQ(Update("Ada", "config { countdown { seconds: 9 } }"), "OK");
  Restart();
  EXPECT_EQ(View("Bob").phase(), v1::ROOM_PHASE_LOBBY);
  EXPECT_FALSE(View("Bob").has_lock() || View("Bob").has_match_result());
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(View("Bob").countdown().tiles_size(), 6);
  EXPECT_EQ(View("Bob").time_left_ms(), 9'000);
  EXPECT_EQ(View("Bob").match(), 2);
}

TEST_F(Controls, AClosedDoorKeepsOutOnlyThoseWhoWereNeverIn) {
  Gather("", {"Bob"});
  ASSERT_EQ(Update("Ada", "closed_to_newcomers: true"), "OK");
  ASSERT_TRUE(Leave("Bob"));
  Restart();
  EXPECT_EQ(ReasonOf(Join("Cy")), "CLOSED_TO_NEWCOMERS");
  EXPECT_EQ(ReasonOf(Join("Cy", "spectate: true")), "CLOSED_TO_NEWCOMERS");
  EXPECT_TRUE(Join("Bob"));
  ASSERT_EQ(Update("Ada", "closed_to_newcomers: false"), "OK");
  EXPECT_TRUE(Join("Cy"));
}

TEST_F(Controls, APauseStopsTheClockAndTheMovesEvenAcrossARestart) {
  Play("countdown { seconds: 60 }", {"Bob"});
  Wait(20);
  ASSERT_EQ(Pause("Ada"), "OK");
  Wait(500);
  ASSERT_TRUE(Say("Bob", "Tea?"));
  Restart();
  Wait(100);
  EXPECT_TRUE(View("Bob").paused());
  EXPECT_EQ(View("Bob").time_left_ms(), 40'000);
  EXPECT_EQ(Refused("Bob", "countdown { pass_turn {} }"), "MATCH_PAUSED");
  EXPECT_EQ(ReasonOf(EndRound("Ada")), "MATCH_PAUSED");
  ASSERT_EQ(Resume("Ada"), "OK");
  Wait(39);
  EXPECT_EQ(View("Bob").time_left_ms(), 1'000);
  Wait(1);
  EXPECT_EQ(View("Bob").phase(), v1::ROOM_PHASE_BETWEEN_ROUNDS);
}

TEST_F(Controls, APauseBetweenRoundsHoldsBackTheNextRound) {
  Play("countdown {}");
  ASSERT_TRUE(EndRound("Ada"));
  Wait(2);
  ASSERT_EQ(Pause("Ada"), "OK");
  Wait(100);
  EXPECT_EQ(View("Ada").time_left_ms(), 3'000);
  ASSERT_EQ(Resume("Ada"), "OK");
  Wait(3);
  EXPECT_EQ(View("Ada").round(), 2);
  EXPECT_EQ(View("Ada").time_left_ms(), 60'000);
}

TEST_F(Controls, AnEndedMatchRevealsItsRoundKeepsItsPointsAndIsUnrated) {
  Play("lock { digits: 1 }", {"Bob", "Cy"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 7 } }"));
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: 7 } }"));
  ASSERT_EQ(Pause("Ada"), "OK");
  ASSERT_EQ(EndMatch("Ada"), "OK");
  const v1::Room view = View("Cy");
  EXPECT_FALSE(view.paused());
  EXPECT_EQ(view.round_result().lock().locks(0).digits(0), 7);
  EXPECT_EQ(view.match_result().winners(0).name(), "Bob");
  EXPECT_TRUE(view.match_result().ended_early());
  EXPECT_THAT(Rated(), testing::IsEmpty());
  EXPECT_EQ(EndMatch("Ada"), "NO_MATCH");
  EXPECT_TRUE(Start("Ada"));
}

TEST_F(Controls, AMatchCountsForThePeopleWhoStartedItEvenIfTheyLeave) {
  Gather("rounds: 2 pause_seconds: 0 countdown {}", {"Bob"});
  ASSERT_EQ(AddBots("Ada", ""), "OK");
  ASSERT_TRUE(Start("Ada"));
  ASSERT_TRUE(Join("Cy"));
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_EQ(View("Cy").countdown().task(), v1::COUNTDOWN_TASK_UNSPECIFIED);
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_EQ(View("Cy").countdown().task(), v1::COUNTDOWN_TASK_ANSWER);
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_THAT(Rated(), testing::ElementsAre("Ada", "Bob"));
}

TEST_F(Controls, PracticeAndMagicListsAreUnrated) {
  for (const std::string game : {"lock { practice: true }", "number {}"}) {
    Play("rounds: 1 " + game, {"Bob"});
    ASSERT_TRUE(EndRound("Ada"));
    EXPECT_THAT(Rated(), testing::IsEmpty()) << game;
  }
}

TEST_F(Controls, BotsAreSeatedAllOrNoneUnderNamesOfTheirOwn) {
  Gather("seats: 5");
  ASSERT_EQ(AddBots("Ada", "level: BOT_LEVEL_HARD"), "OK");
  EXPECT_EQ(AddBots("Ada", "count: 4"), "ROOM_FULL");
  EXPECT_EQ(AddBots("Ada", "count: 0"), "BAD_REQUEST");
  EXPECT_EQ(AddBots("Ada", "level: 9"), "BAD_REQUEST");
  for (int tries = 0; tries < 2; ++tries) {
    EXPECT_EQ(AddBots("Ada", "level: BOT_LEVEL_HARD count: 2 request_id: 'b'"), "OK");
  }
  EXPECT_EQ(AddBots("Ada", ""), "OK");
  EXPECT_EQ(Scores(), "Ada 0, Hard bot 0, Hard bot 2 0, Hard bot 3 0, Normal bot 0");
  EXPECT_EQ(View("Ada").seats(0).player().bot_level(), v1::BOT_LEVEL_UNSPECIFIED);
  EXPECT_EQ(View("Ada").seats(2).player().bot_level(), v1::BOT_LEVEL_HARD);
  EXPECT_EQ(Update("Ada", "config { lock { practice: true } }"), "BAD_CONFIG");
  EXPECT_TRUE(Remove("Ada", "normal bot"));
}

TEST_F(Controls, ABotIsNeverAwayNeverHostAndKeepsNoRoomOpen) {
  Gather("");
  ASSERT_EQ(AddBots("Ada", ""), "OK");
  ASSERT_TRUE(Join("Bob"));
  Wait(3'100);
  EXPECT_EQ(View("Bob").seats(1).presence(), v1::PRESENCE_HERE);
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(View("Bob").host().name(), "Bob");
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_EQ(View("Bob").phase(), v1::ROOM_PHASE_CLOSED);
}

TEST_F(Controls, AHostWithoutASeatRunsTheRoomAndSeesNoSecret) {
  ASSERT_TRUE(
      Create("Ada", "spectate: true config { lock { house: true attempt_limit: 1 digits: 9 } }"));
  EXPECT_EQ(ReasonOf(Start("Ada")), "NOBODY_SEATED");
  ASSERT_TRUE(Join("Bob"));
  Restart();
  EXPECT_EQ(CallRead(*service, &RoomService::ListRooms, As("Ada"),
                     Parse<v1::ListRoomsRequest>("mine: true"))
                ->rooms_size(),
            1);
  ASSERT_TRUE(Start("Ada"));
  ASSERT_TRUE(
      Move("Bob", "lock { attempt { digits: [1, 1, 1, 1, 1, 1, 1, 1, 1] } }")->lock().frozen());
  EXPECT_EQ(View("Ada").lock().locks(0).board_size(), 0);
  EXPECT_EQ(Refused("Ada", "lock { enter: 1 }"), "NOT_SEATED");
  EXPECT_TRUE(Move("Ada", "lock { allow {} }"));
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_MATCH_OVER);
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_CLOSED);
}

}  // namespace
}  // namespace parlour::test
