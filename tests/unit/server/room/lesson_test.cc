// A teacher's own puzzles, the format in which everyone scores, and teams.
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Lesson : public testing::Test, public TestServer {
 protected:
  static constexpr const char* kPuzzles =
      "puzzles { tiles: [13, 13, 4] target: 30 } puzzles { tiles: [25, 50, 75, 100, 3, 6] target: "
      "952 }";

  // Ada has no seat.
  void Teach(const std::string& config, const std::vector<std::string>& pupils = {"Bob", "Cy"}) {
    ASSERT_TRUE(Create("Ada", "spectate: true config {" + config + "}"));
    for (const std::string& name : pupils) ASSERT_TRUE(Join(name));
  }

  std::string Answer(const std::string& name, const std::string& working,
                     const std::string& more = "") {
    return ReasonOf(Move(name, "countdown { answer: '" + working + "' " + more + " }"));
  }

  std::string AllSeenBy(const std::string& name) {
    std::string seen =
        Text(View(name)) + Text(Ask(&RoomService::ListRooms, As(name))->rooms(0).config());
    for (v1::Event event : Events(name)) {
      event.clear_unix_time_ms();
      seen += Text(event);
    }
    return seen;
  }

  std::string Update(const std::string& request) {
    return ReasonOf(Ask(&RoomService::UpdateRoom, As("Ada"), request));
  }
};

TEST_F(Lesson, OwnPuzzlesAreDealtInOrderAndSeenByNobodyBeforeTheirRound) {
  Teach(fmt::format("rounds: 7 seed: 987654321987 countdown {{ {} }}", kPuzzles));
  EXPECT_THAT(AllSeenBy("Bob"), Not(HasSubstr("tiles")));
  Restart();
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(View("Bob").match_rounds(), 2);
  EXPECT_EQ(View("Bob").countdown().target(), 30);
  for (const char* name : {"Ada", "Bob"}) {
    EXPECT_THAT(AllSeenBy(name), Not(HasSubstr("target: 952")));
    EXPECT_THAT(AllSeenBy(name), Not(HasSubstr("987654321987")));
  }
  EXPECT_EQ(Answer("Bob", "13 + 13 + 4"), "OK");
  Wait(5);
  EXPECT_EQ(View("Bob").countdown().target(), 952);
  Wait(60);
  EXPECT_EQ(View("Bob").phase(), v1::ROOM_PHASE_MATCH_OVER);
  EXPECT_EQ(View("Bob").match_result().rated_size(), 0);
}

TEST_F(Lesson, ChangingAnotherOptionKeepsThePuzzles) {
  Teach(fmt::format("countdown {{ {} }}", kPuzzles));
  ASSERT_EQ(Update("config { countdown { seconds: 9 } } changed_fields: 'countdown.seconds'"),
            "OK");
  ASSERT_EQ(Update("config {" + Text(View("Ada").config()) + "}"), "OK");
  EXPECT_EQ(View("Bob").config().hidden().puzzles(), 2);
  EXPECT_THAT(AllSeenBy("Bob"), Not(HasSubstr("tiles")));
  ASSERT_EQ(Update("changed_fields: 'hidden'"), "OK");
  EXPECT_FALSE(View("Bob").config().has_hidden());
}

TEST_F(Lesson, ABadPuzzleIsRefusedByItsNumber) {
  const auto made = Create(
      "Ada", "config { countdown { puzzles { tiles: 1 target: 5 } puzzles { target: 5 } } }");
  ASSERT_EQ(ReasonOf(made), "BAD_CONFIG");
  EXPECT_THAT(made.error().message, HasSubstr("Puzzle 2"));
}

TEST_F(Lesson, BotsPlayAPuzzleOfOneTile) {
  Teach("countdown { format: COUNTDOWN_FORMAT_DECLARE puzzles { tiles: 7 target: 7 } }", {});
  ASSERT_TRUE(Ask(&RoomService::AddBots, As("Ada"), "level: BOT_LEVEL_HARD"));
  ASSERT_TRUE(Start("Ada"));
  Wait(60);
  EXPECT_EQ(Scores(), "Hard bot 10");
}

TEST_F(Lesson, TwoClassesWithOneSeedGetTheSameRoundsOfEveryGame) {
  for (const std::string game :
       {"countdown { rules: COUNTDOWN_RULES_TV }", "countdown {}", "lock { house: true }",
        "number { mode: NUMBER_MODE_HIGHER_LOWER house: true }"}) {
    const auto rounds = [&](int seed) {
      Teach(fmt::format("seed: {} rounds: 3 pause_seconds: 0 {}", seed, game));
      EXPECT_TRUE(Start("Ada"));
      std::string dealt;
      while (EndRound("Ada")) continue;
      for (const v1::Event& event : Events("Bob")) {
        const v1::RoundResult& result = event.round_ended();
        if (!event.has_round_ended()) continue;
        dealt += fmt::format("{} {} {};", Text(result.countdown()), result.number().number(),
                             result.has_lock()
                                 ? fmt::format("{}", fmt::join(result.lock().locks(0).digits(), ""))
                                 : "");
      }
      return dealt;
    };
    EXPECT_EQ(rounds(1), rounds(1)) << game;
    EXPECT_NE(rounds(1), rounds(2)) << game;
  }
}

TEST_F(Lesson, AHostWithoutASeatSetsTheLockAndWatchesTheTries) {
  Teach("rounds: 1 lock { host_sets: true }");
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(View("Ada").lock().task(), v1::LOCK_TASK_CHOOSE);
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: [1,2,3,4] } }"));
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [1,1,2,2] } }"));
  ASSERT_EQ(View("Ada").lock().locks(0).watched_size(), 1);
  EXPECT_THAT(Text(View("Ada").lock().locks(0).watched(0)),
              HasSubstr("digits: [1, 1, 2, 2] exact: 1"));
  EXPECT_EQ(View("Cy").lock().locks(0).watched_size(), 0);
  for (const char* name : {"Bob", "Cy"})
    ASSERT_TRUE(Move(name, "lock { attempt { digits: [1,2,3,4] } }"));
  EXPECT_EQ(Scores(), "Bob 19, Cy 25");
  EXPECT_EQ(View("Bob").match_result().rated_size(), 0);
}

TEST_F(Lesson, AHostWithoutASeatChoosesTheNumberAndTheHouseDoesIfTheyLeave) {
  Teach("clocks: false pause_seconds: 0 number { mode: NUMBER_MODE_HIGHER_LOWER host_sets: true }");
  ASSERT_TRUE(Start("Ada"));
  ASSERT_TRUE(Move("Ada", "number { choose: 42 }"));
  ASSERT_TRUE(Move("Bob", "number { guess: 42 }"));
  EXPECT_EQ(View("Ada").number().watched(0).value(), 42);
  ASSERT_TRUE(EndRound("Ada"));
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(View("Cy").number().task(), v1::NUMBER_TASK_GUESS);
}

TEST_F(Lesson, EveryoneThinksUntilDoneScoresByTheirOwnDistanceAndTheResultWaitsForTheHost) {
  Teach(fmt::format("wait_for_host: true countdown {{ format: COUNTDOWN_FORMAT_EVERYONE {} }}",
                    kPuzzles),
        {"Bob", "Cy", "Di"});
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(Answer("Bob", "13 + 13 + 4"), "OK");
  EXPECT_EQ(Answer("Cy", "13 + 13"), "OK");
  EXPECT_FALSE(View("Ada").seats(0).awaited());
  EXPECT_TRUE(View("Ada").seats(1).awaited());
  Wait(600);
  EXPECT_EQ(Scores(), "Bob 10, Cy 7, Di 0");
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_BETWEEN_ROUNDS);
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_EQ(View("Ada").match_round(), 2);
}

TEST_F(Lesson, DeclarationsAreShownOnceAllAreInAndWorkingMayComeALineAtATime) {
  Teach(fmt::format("countdown {{ format: COUNTDOWN_FORMAT_DECLARE {} }}", kPuzzles));
  ASSERT_TRUE(Start("Ada"));
  ASSERT_TRUE(Move("Bob", "countdown { declare: 30 }"));
  EXPECT_FALSE(View("Cy").countdown().contestants(0).has_declaration());
  ASSERT_TRUE(Move("Cy", "countdown { declare: 26 }"));
  EXPECT_EQ(View("Cy").countdown().contestants(0).declaration(), 30);
  EXPECT_THAT(Events("Ada").back().text(), HasSubstr("Bob 30, Cy 26"));
  EXPECT_EQ(Answer("Bob", "13+13=26"), "WRONG_ARITHMETIC");
  EXPECT_EQ(Answer("Bob", "13+13=26", "may_continue: true"), "OK");
  EXPECT_EQ(Answer("Cy", "26"), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(Answer("Bob", "26+4=30", "may_continue: true"), "OK");
  EXPECT_EQ(View("Bob").countdown().answer().expression(), "13 + 13 + 4");
}

TEST_F(Lesson, ATeamGetsTheMeanOfItsPlayersPoints) {
  Teach(fmt::format("teams: 2 countdown {{ format: COUNTDOWN_FORMAT_EVERYONE {} }}", kPuzzles),
        {"Bob", "Cy", "Di", "Eve", "Fay"});
  const auto size_of_red = [&] {
    const v1::Room view = View("Ada");
    return std::ranges::count(view.seats(), 1, &v1::Seat::team);
  };
  EXPECT_THAT(size_of_red(), testing::AnyOf(2, 3));
  ASSERT_EQ(Update("shuffle_teams: true"), "OK");
  EXPECT_EQ(size_of_red(), 3);
  for (const std::string name : {"Bob", "Cy", "Di", "Eve", "Fay"})
    ASSERT_TRUE(Ask(&RoomService::ManagePlayer, As("Ada"),
                    fmt::format("player: '{}' team: {}", name, name == "Bob" ? 2 : 1)));
  ASSERT_TRUE(Start("Ada"));
  for (const char* name : {"Bob", "Cy", "Di"}) EXPECT_EQ(Answer(name, "13 + 13 + 4"), "OK");
  EXPECT_EQ(Answer("Eve", "13 + 13"), "OK");
  ASSERT_TRUE(Ask(&RoomService::EndMatch, As("Ada")));
  Restart();
  EXPECT_THAT(Events("Fay").back().text(), HasSubstr("Teams: Blue 10, Red 6.8."));
  EXPECT_EQ(Text(View("Fay").teams(0)), R"(number: 2 name: "Blue" points: 10)");
}

}  // namespace
}  // namespace parlour::test
