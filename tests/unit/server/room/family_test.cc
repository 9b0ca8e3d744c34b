// Hints, handicaps, and play that forgives a slip.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class Family : public testing::Test, public TestServer {
 protected:
  static constexpr const char* kThirty = "puzzles { tiles: [13, 13, 4, 9] target: 30 }";

  void GiveBob(const std::string& handicap) {
    ASSERT_TRUE(
        Ask(&RoomService::ManagePlayer, As("Ada"), "player: 'Bob' handicap {" + handicap + "}"));
  }

  Result<v1::SubmitMoveResponse> Answer(const std::string& working) {
    return Move("Ada", "countdown { answer: '" + working + "' }");
  }
};

TEST_F(Family, ACountdownHintIsPrivateCostsPointsAndShowsInTheResult) {
  Play("hints: true countdown { puzzles { tiles: [6, 11, 2] target: 68 } }", {"Bob"});
  EXPECT_THAT(Move("Ada", "countdown { hint {} }")->countdown().hint(), HasSubstr("= 66"));
  EXPECT_EQ(Refused("Ada", "countdown { hint {} }"), "NO_HINT");
  EXPECT_EQ(View("Bob").countdown().hint(), "");
  EXPECT_EQ(Events("Bob").back().text(), "Ada took a hint.");
  ASSERT_TRUE(Answer("6 times 11 plus 2"));
  EXPECT_EQ(Scores(), "Ada 7, Bob 0");
  EXPECT_EQ(View("Bob").round_result().hinted(0).name(), "Ada");
}

TEST_F(Family, LockHintsRuleOutDigitsAndMakeTheMatchUnrated) {
  for (const bool hinted : {false, true}) {
    Play("rounds: 1 hints: true lock { mode: LOCK_MODE_DUEL digits: 3 symbols: 5 }", {"Bob"});
    for (const char* name : {"Ada", "Bob"})
      ASSERT_TRUE(Move(name, "lock { choose { digits: [0,1,2] } }"));
    if (hinted) {
      ASSERT_TRUE(Move("Bob", "lock { hint {} }") && Move("Bob", "lock { hint {} }"));
      EXPECT_EQ(Refused("Bob", "lock { hint {} }"), "NO_HINT");
      EXPECT_THAT(View("Bob").lock().locks(0).ruled_out(), testing::UnorderedElementsAre(3, 4));
      EXPECT_THAT(Text(View("Ada")), testing::Not(HasSubstr("ruled_out")));
    }
    ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [0,1,2] } }"));
    EXPECT_THAT(Text(View("Bob")), testing::Not(HasSubstr("watched")));
    ASSERT_TRUE(Move("Ada", "lock { give_up {} }"));
    EXPECT_EQ(Scores(), hinted ? "Ada 0, Bob 21" : "Ada 0, Bob 25");
    EXPECT_EQ(View("Ada").match_result().rated_size(), hinted ? 0 : 2);
  }
}

TEST_F(Family, ACountdownHintGoesOnFromThePlayersOwnAnswer) {
  Play("hints: true countdown { puzzles { tiles: [9, 3, 1] target: 13 } }", {"Bob"});
  ASSERT_TRUE(Answer("9 + 3"));
  EXPECT_EQ(Move("Ada", "countdown { hint {} }")->countdown().hint(), "your 12, then 12 + 1 = 13");
}

TEST_F(Family, ALockHintIsNeverADigitThatACluePutOut) {
  for (const std::string clues : {"LOCK_CLUES_EACH_DIGIT", "LOCK_CLUES_PEGS"}) {
    for (const std::string mode : {"LOCK_MODE_RACE", "LOCK_MODE_TURNS"}) {
      Play(fmt::format("hints: true lock {{ digits: 3 symbols: 6 clues: {} mode: {} }}", clues,
                       mode),
           {"Bob"});
      ASSERT_TRUE(Move("Ada", "lock { choose { digits: [4,2,5] } }"));
      ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [0,1,1] } }"));
      EXPECT_EQ(Move("Bob", "lock { hint {} }")->lock().ruled_out(), 3) << clues << mode;
      EXPECT_EQ(Refused("Bob", "lock { hint {} }"), "NO_HINT") << clues << mode;
    }
  }
}

TEST_F(Family, OnlyAHostWhoNeverSatInTheRoundWatchesItsAnswers) {
  const std::string config =
      fmt::format("countdown {{ format: COUNTDOWN_FORMAT_EVERYONE {} }}", kThirty);
  ASSERT_TRUE(Create("Ada", "spectate: true config {" + config + "}"));
  ASSERT_TRUE(Join("Bob") && Join("Cy") && Join("Di", "spectate: true") && Start("Ada"));
  ASSERT_TRUE(Move("Bob", "countdown { answer: '13 + 13' }"));
  const v1::CountdownView hosts = View("Ada").countdown();
  ASSERT_EQ(hosts.watched_size(), 1);
  EXPECT_EQ(hosts.watched(0).expression(), "13 + 13");
  EXPECT_EQ(hosts.watched(0).distance(), 4);
  for (const char* name : {"Bob", "Cy", "Di"}) EXPECT_EQ(View(name).countdown().watched_size(), 0);
  ASSERT_TRUE(Join("Ada"));
  EXPECT_EQ(View("Ada").countdown().watched_size(), 0);

  Play(config, {"Bob", "Cy"});
  ASSERT_TRUE(Move("Bob", "countdown { answer: '13 + 13' }"));
  EXPECT_EQ(View("Ada").countdown().watched_size(), 0);
  ASSERT_TRUE(Join("Ada", "spectate: true"));
  EXPECT_EQ(View("Ada").countdown().watched_size(), 0);
}

TEST_F(Family, ARoomHasNoHintsUnlessItAsks) {
  Play("lock {}");
  EXPECT_EQ(Refused("Ada", "lock { hint {} }"), "NO_HINT");
}

TEST_F(Family, ExtraAttemptsStillScore) {
  Gather("rounds: 1 lock { attempt_limit: 1 }", {"Bob", "Cy"});
  GiveBob("attempts: 1");
  ASSERT_TRUE(Start("Ada") && Move("Ada", "lock { choose { digits: [1,2,3,4] } }"));
  EXPECT_TRUE(Move("Cy", "lock { attempt { digits: [0,0,0,0] } }")->lock().frozen());
  EXPECT_FALSE(Move("Bob", "lock { attempt { digits: [0,0,0,0] } }")->lock().frozen());
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [1,2,3,4] } }") && EndRound("Ada"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 24, Cy 0");
}

TEST_F(Family, ExtraTimeGoesOnAfterTheOthersRunOutInEveryGame) {
  const std::vector<std::pair<std::string, std::string>> games = {
      {"lock { house: true crack_seconds: 10 }", "lock { attempt { digits: [1,2,3,4] } }"},
      {"number { house: true mode: NUMBER_MODE_HIGHER_LOWER max: 1000000 find_seconds: 10 }",
       "number { guess: 1 }"},
      {fmt::format("countdown {{ seconds: 10 {} }}", kThirty), "countdown { answer: '13' }"}};
  for (const auto& [config, move] : games) {
    Gather("rounds: 1 " + config, {"Bob"});
    GiveBob("seconds: 5");
    ASSERT_TRUE(Start("Ada"));
    EXPECT_EQ(View("Ada").time_left_ms(), 10'000) << config;
    EXPECT_EQ(View("Bob").time_left_ms(), 15'000) << config;
    Wait(11);
    EXPECT_EQ(Events("Bob").back().text(), "Ada is out of time.");
    EXPECT_EQ(Refused("Ada", move), "ALREADY_DONE") << config;
    EXPECT_TRUE(Move("Bob", move)) << config;
    Wait(4);
    EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_MATCH_OVER) << config;
    EXPECT_EQ(View("Ada").match_result().rated_size(), 0);
  }
}

TEST_F(Family, BotsFinishAtOnceWhenOnlyTheyAreThinking) {
  Gather("rounds: 1 countdown { format: COUNTDOWN_FORMAT_EVERYONE }");
  ASSERT_TRUE(Ask(&RoomService::AddBots, As("Ada"), "level: BOT_LEVEL_EASY count: 2") &&
              Start("Ada"));
  Wait(2);
  EXPECT_TRUE(View("Ada").seats(1).awaited());
  ASSERT_TRUE(Move("Ada", "countdown { pass_turn {} }"));
  Wait(1);
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_MATCH_OVER);
}

TEST_F(Family, ARepeatedGuessIsPointedOutOnlyIfThePlayerAsks) {
  for (const auto& [config, move] :
       {std::pair{"lock { digits: 8 }", "lock { attempt { digits: [1,2,3,4,5,6,7,8] } }"},
        {"number { mode: NUMBER_MODE_HIGHER_LOWER max: 1000000 }", "number { guess: 1 }"}}) {
    Play(config);
    EXPECT_TRUE(Move("Ada", fmt::format("refuse_repeat: true {}", move)));
    EXPECT_EQ(Refused("Ada", fmt::format("refuse_repeat: true {}", move)), "ALREADY_TRIED");
    EXPECT_TRUE(Move("Ada", move));
  }
}

TEST_F(Family, AWrongAnswerToAListIsUndoneAndTheResultShowsTheSum) {
  Play("rounds: 1 number { guess_seconds: 0 }", {"Bob"});
  EXPECT_EQ(Refused("Ada", "number { undo {} }"), "WRONG_PHASE");
  for (const char* yes : {"true", "false", "false", "true", "false"})
    ASSERT_TRUE(Move("Ada", fmt::format("number {{ in_list: {} }}", yes)));
  ASSERT_TRUE(Move("Ada", "number { undo {} }") && Move("Ada", "number { undo {} }"));
  ASSERT_TRUE(Move("Ada", "number { in_list: true }") && Move("Bob", "number { guess: 18 }"));
  EXPECT_EQ(Refused("Bob", "number { undo {} }"), "WRONG_ROLE");
  ASSERT_TRUE(Move("Ada", "number { undo {} }"));
  EXPECT_EQ(View("Bob").number().board_size(), 0);
  ASSERT_TRUE(Move("Ada", "number { in_list: true }") && Move("Ada", "number { in_list: true }"));
  ASSERT_TRUE(Move("Bob", "number { guess: 19 }"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 5");
  const auto events = Events("Bob");
  EXPECT_THAT(events[events.size() - 2].text(), HasSubstr("16 + 2 + 1 = 19"));
}

TEST_F(Family, WorkingIsReadALineAtATimeWithSecondThoughts) {
  Play(fmt::format("countdown {{ {} }}", kThirty));
  EXPECT_EQ(ReasonOf(Answer("26+4=30")), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(Answer("13+13=26")->countdown().value(), 26);
  EXPECT_EQ(Answer("26 PLUS 9 = 35")->countdown().value(), 35);
  Restart();
  EXPECT_EQ(ReasonOf(Answer("26 + 4 = 31")), "WRONG_ARITHMETIC");
  EXPECT_EQ(ReasonOf(Answer("26 divided by 4")), "INEXACT_DIVISION");
  EXPECT_EQ(ReasonOf(Answer("26 + 26")), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(ReasonOf(Answer("35 minus 4 minus 1")), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(Answer("26+4=30")->countdown().distance(), 0);
}

TEST_F(Family, AnAnswerTooLargeToCountIsRefused) {
  Play("countdown { puzzles { tiles: [1000, 1000, 1000, 1000] target: 5 } }");
  EXPECT_EQ(ReasonOf(Answer("1000 * 1000 * 1000 * 1000")), "NUMBER_OUT_OF_RANGE");
}

}  // namespace
}  // namespace parlour::test
