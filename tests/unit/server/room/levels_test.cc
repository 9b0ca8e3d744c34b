// Games at the right level: Countdown's levels and results, clues on each digit, and playing head
// to head.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/games/countdown/solver.h"
#include "server/games/countdown/messages.h"
#include "server/room/marks.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Levels : public testing::Test, public TestServer {
 protected:
  Result<v1::SubmitMoveResponse> Answer(const std::string& name, const std::string& working) {
    return Move(name, "countdown { answer: '" + working + "' }");
  }

  void AnswerExactly(const std::string& name) {
    const auto best = countdown::Solve(countdown::PuzzleIn(View(name).countdown()));
    ASSERT_TRUE(Answer(name, ToString(best->expression)));
  }

  std::string GiveLevel(const std::string& name, int level) {
    return ReasonOf(Ask(&RoomService::ManagePlayer, As("Ada"),
                        fmt::format("player: '{}' handicap {{ level: {} }}", name, level)));
  }

  void ShareDevice(const std::string& config, const std::vector<std::string>& others) {
    ASSERT_TRUE(Create("Ada", "one_device: true config {" + config + "}"));
    for (const std::string& name : others) ASSERT_TRUE(Join(name, "shares_device: true"));
    ASSERT_TRUE(Start("Ada"));
  }
};

TEST_F(Levels, AChildAndAParentEachGetTheirOwnPuzzleAndMarkAcrossARestart) {
  Gather("rounds: 1 hints: true countdown { format: COUNTDOWN_FORMAT_EVERYONE level: 8 }", {"Kit"});
  EXPECT_EQ(GiveLevel("Kit", 11), "BAD_REQUEST");
  ASSERT_EQ(GiveLevel("Kit", 1), "OK");
  ASSERT_TRUE(Start("Ada"));
  Restart();
  EXPECT_EQ(View("Ada").countdown().tiles_size(), 6);
  const v1::CountdownView small = View("Kit").countdown();
  EXPECT_EQ(small.tiles_size(), 3);
  EXPECT_EQ(small.operators(), v1::COUNTDOWN_OPERATORS_ADD_SUBTRACT);
  EXPECT_EQ(ReasonOf(Answer("Kit", fmt::format("{} x {}", small.tiles(0), small.tiles(1)))),
            "OPERATOR_NOT_ALLOWED");
  EXPECT_THAT(Move("Kit", "countdown { hint {} }")->countdown().hint(),
              testing::AnyOf(HasSubstr(" + "), HasSubstr(" - ")));
  AnswerExactly("Kit");
  AnswerExactly("Ada");
  EXPECT_EQ(Scores(), "Ada 10, Kit 7");

  const v1::Room over = View("Ada");
  EXPECT_EQ(over.round_result().countdown().other_levels(0).answers(0).player().name(), "Kit");
  EXPECT_TRUE(over.match_result().rated().empty());
  v1::Event::RoundStarted round;
  *round.add_players() = over.seats(1).player();
  const v1::Mark mark = room::MarksOf(round, over.round_result()).at(0);
  EXPECT_EQ(mark.countdown().puzzle().target(), small.target());
  EXPECT_TRUE(mark.solved());
}

TEST_F(Levels, ChosenTilesReplaceThePresetsLevel) {
  ASSERT_TRUE(Create("Ada", "preset: 'family' config { countdown { rules: COUNTDOWN_RULES_TV } }"));
  EXPECT_EQ(View("Ada").config().countdown().level(), 0);
}

TEST_F(Levels, ASeatsLevelDoesNotApplyInARace) {
  Gather("countdown {}", {"Kit"});
  ASSERT_EQ(GiveLevel("Kit", 1), "OK");
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(View("Kit").countdown().tiles_size(), 6);
}

TEST_F(Levels, AtASmallLevelANearMissMustBeNear) {
  Play(
      "countdown { format: COUNTDOWN_FORMAT_EVERYONE puzzles { tiles: [9, 7, 3] target: 10 level: "
      "1 } }",
      {"Bob"});
  ASSERT_TRUE(Answer("Ada", "9") && Answer("Bob", "7") && EndRound("Ada"));
  EXPECT_EQ(Scores(), "Ada 7, Bob 0");
}

TEST_F(Levels, ALevelGivesWayToAnOptionThatItRulesOut) {
  const v1::RoomConfig config =
      Create("Ada", "preset: 'family' config { countdown { most_target: 30 } }")->room().config();
  EXPECT_EQ(config.countdown().level(), 0);
  EXPECT_EQ(Create("Ada", "config { countdown { level: 3 large: 2 } }").error().message,
            "The option large cannot be chosen while level is 3.");
}

TEST_F(Levels, ARangeThatCannotBeDealtIsRefused) {
  EXPECT_EQ(
      Create("Ada", "config { countdown { least_target: 50 most_target: 20 } }").error().message,
      "The option least_target cannot be more than most_target, which is 20. It is 50.");
  EXPECT_THAT(
      Create("Ada", "config { countdown { least_target: 500 operators: COUNTDOWN_OPERATORS_ADD } }")
          .error()
          .message,
      HasSubstr("hardly ever reach such a target with +."));
}

TEST_F(Levels, APlayerWhoMustGiveResultsIsNotToldThem) {
  Play("countdown { give_results: true puzzles { tiles: [8, 5, 2] target: 11 } }");
  EXPECT_EQ(Refused("Ada", "countdown { answer: '8 + 5 - 2' }"), "RESULT_MISSING");
  const Refusal wrong = Answer("Ada", "8 + 5 = 12").error();
  EXPECT_EQ(wrong.message, "8 + 5 is not 12. Try again.");
  EXPECT_FALSE(wrong.arguments.contains("value"));
  ASSERT_TRUE(Answer("Ada", "8 + 5 = 13") && Answer("Ada", "- 2 = 11"));
  EXPECT_EQ(Scores(), "Ada 10");
}

TEST_F(Levels, AResultHasOtherWaysSharedMethodsAndHowToFinish) {
  Play(
      "countdown { format: COUNTDOWN_FORMAT_EVERYONE puzzles { tiles: [75, 8, 25, 3, 1, 4] target: "
      "625 } }",
      {"Bob", "Cy"});
  ASSERT_TRUE(Answer("Ada", "75 x 8 + 25") && Answer("Bob", "25 + 8 x 75 x 1") &&
              Answer("Cy", "75 x 8 + 4"));
  ASSERT_TRUE(EndRound("Ada"));
  const v1::CountdownReveal reveal = View("Ada").round_result().countdown();
  EXPECT_EQ(reveal.other_ways_size(), 3);
  EXPECT_EQ(reveal.answers(0).method(), reveal.best().method());
  EXPECT_EQ(reveal.answers(1).method(), reveal.best().method());
  EXPECT_EQ(reveal.answers(2).finish_from(), 600);
  EXPECT_THAT(reveal.answers(2).finish(), ElementsAre("600 + 25 = 625"));
}

TEST_F(Levels, TheSolverCountsTheWaysAndTheDealerRepeatsASeed) {
  const auto solved =
      Ask(&PuzzleService::SolveCountdown, {}, "tiles: [2, 2, 3, 1] target: 4 most_ways: 2");
  EXPECT_EQ(solved->ways_size(), 2);
  EXPECT_GT(solved->way_count(), 2);
  EXPECT_EQ(solved->ways(0).expression(), solved->expression());
  const auto deal = [&] {
    return Text(*Ask(&PuzzleService::DealPuzzles, {}, "level: 4 count: 3 seed: 9"));
  };
  EXPECT_EQ(deal(), deal());
  EXPECT_EQ(ReasonOf(Ask(&PuzzleService::DealPuzzles, {}, "level: 1 count: 101")), "BAD_REQUEST");
}

TEST_F(Levels, ClubDeclaresStrictlyAndTheFormatAloneDoesNot) {
  const auto working = [&](const std::string& request) {
    return Create("Ada", request)->room().config().countdown().working_seconds();
  };
  EXPECT_EQ(working("preset: 'club' config { countdown {} }"), 15);
  EXPECT_EQ(working("config { countdown { format: COUNTDOWN_FORMAT_DECLARE } }"), 45);
}

TEST_F(Levels, AClueOnEachDigitCountsRepeatsOnceAndStaysPrivate) {
  Play("lock { clues: LOCK_CLUES_EACH_DIGIT }", {"Bob", "Cy"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: [1,3,5,1] } }"));
  EXPECT_THAT(Move("Bob", "lock { attempt { digits: [3,1,1,1] } }")->lock().clues(),
              ElementsAre(v1::DIGIT_CLUE_MISPLACED, v1::DIGIT_CLUE_MISPLACED, v1::DIGIT_CLUE_ABSENT,
                          v1::DIGIT_CLUE_EXACT));
  EXPECT_EQ(Events("Bob").back().text(),
            "Bob tried 3111: 3 is misplaced, 1 is misplaced, 1 is absent, 1 is exact (attempt 1).");
  EXPECT_THAT(Text(View("Cy")) + Text(Events("Cy").back()), testing::Not(HasSubstr("DIGIT_CLUE_")));
}

TEST_F(Levels, TheSeriesGoesOnAcrossGamesAndARestart) {
  Play("countdown { puzzles { tiles: [8, 5] target: 13 } }", {"Bob"});
  ASSERT_TRUE(Answer("Bob", "8 + 5"));
  ASSERT_TRUE(Start("Ada") && Ask(&RoomService::EndMatch, As("Ada")));
  ASSERT_TRUE(Ask(&RoomService::UpdateRoom, As("Ada"), "config { rounds: 1 lock { digits: 1 } }"));
  ASSERT_TRUE(Start("Ada") && Move("Ada", "lock { choose { digits: 7 } }") &&
              Move("Bob", "lock { attempt { digits: 7 } }"));
  Restart();
  EXPECT_EQ(View("Ada").seats(0).wins(), 0);
  EXPECT_EQ(View("Ada").seats(1).wins(), 2);
}

TEST_F(Levels, ASeatKeepsItsColourAndANewcomerTakesAFreeOne) {
  Gather("lock {}", {"Bob", "Cy"});
  ASSERT_TRUE(Leave("Bob") && Join("Di") && Join("Ed"));
  const v1::Room view = View("Ada");
  std::vector<int> colours;
  for (const v1::Seat& seat : view.seats()) colours.push_back(seat.colour());
  EXPECT_THAT(colours, ElementsAre(0, 2, 1, 3));
}

TEST_F(Levels, TheSpeedBonusGoesToTheFirstToFindTheNumber) {
  Play("number { mode: NUMBER_MODE_HIGHER_LOWER speed_bonus: true }", {"Bob", "Cy"});
  ASSERT_TRUE(Move("Ada", "number { choose: 7 }") && Move("Bob", "number { guess: 9 }") &&
              Move("Bob", "number { guess: 7 }"));
  Wait(1);
  ASSERT_TRUE(Move("Cy", "number { guess: 7 }"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 24, Cy 20");
}

TEST_F(Levels, OnOneDeviceTheSecondToReadTheListsScoresToo) {
  ShareDevice("number { max: 3 }", {"Bob", "Cy"});
  ASSERT_TRUE(Move("Ada", "number { in_list: true }") && Move("Ada", "number { in_list: true }"));
  ASSERT_TRUE(Move("Bob", "number { guess: 3 }") && Move("Cy", "number { guess: 3 }"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 5, Cy 5");
}

TEST_F(Levels, OnOneDeviceEverybodyGoesFirstEquallyOften) {
  ShareDevice("lock { mode: LOCK_MODE_TURNS house: true }", {"Bob"});
  EXPECT_EQ(View("Ada").match_rounds(), 4);
}

}  // namespace
}  // namespace parlour::test
