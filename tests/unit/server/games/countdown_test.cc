#include "server/games/countdown/countdown.h"

#include <gmock/gmock.h>

#include <map>

#include "server/room/config.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

// The game by itself, so that a test can choose the deal.
class CountdownRound : public testing::Test {
 protected:
  void Deal(const std::string& options, const std::string& puzzle) {
    const auto config = room::ResolveConfig(Parse<v1::RoomConfig>("countdown {" + options + "}"));
    ASSERT_TRUE(config);
    game = countdown::Start(*config);
    game->StartRound(Parse<v1::Event::RoundStarted>(
                         "players { id: 'Ada' name: 'Ada' } players { id: 'Bob' name: 'Bob' }"),
                     now);
    game->Apply(Parse<Record>("event { countdown { dealt {" + puzzle + "} } }"), now);
  }

  // The result as text, or the reason for the refusal.
  std::string Move(const std::string& name, const std::string& move) {
    const auto player = Parse<v1::Player>(fmt::format("id: '{0}' name: '{0}'", name));
    const auto decision =
        game->Decide(player, Parse<v1::SubmitMoveRequest>("countdown {" + move + "}"),
                     {host, gone, now}, random);
    if (!decision) return ReasonOf(decision);
    for (const Record& record : decision->records) game->Apply(record, now);
    return Text(decision->answer.countdown());
  }

  // Who scored what, or "in play".
  std::string Outcome() {
    for (Records due; !(due = game->Advance({host, gone, now}, random)).empty();) {
      if (!due.front().event().has_round_ended()) {
        game->Apply(due.front(), now);
        continue;
      }
      result = due.front().event().round_ended();
      std::string scores;
      for (const auto& score : result.scores()) {
        scores += fmt::format("{} {};", score.player().name(), score.points());
      }
      return scores;
    }
    return "in play";
  }

  static constexpr const char* kCards = "tiles: [3,7,6,6,11,2] target: 68";
  std::unique_ptr<Game> game;
  v1::RoundResult result;
  v1::Player host;
  std::set<std::string> gone;
  Time now{};
  Random random{1};
};

TEST_F(CountdownRound, TheFirstExactAnswerEndsARace) {
  Deal("", kCards);
  EXPECT_EQ(Move("Bob", "answer: '6 * 11'"), "value: 66 distance: 2");
  EXPECT_EQ(Outcome(), "in play");
  EXPECT_EQ(Move("Ada", "answer: '6 * 11 + 2'"), "value: 68 distance: 0");
  EXPECT_EQ(Outcome(), "Ada 10;");
  EXPECT_EQ(result.countdown().answers(1).expression(), "6 × 11");
}

TEST_F(CountdownRound, OnlyTheClosestScoreAndTiesAllScore) {
  const std::map<std::string, std::string> points{{"6*11-3", "Ada 7;Bob 7;"},
                                                  {"6*(7+3)+2", "Ada 5;Bob 5;"},
                                                  {"6*(11+2)", "Ada 5;Bob 5;"},
                                                  {"6*(11-2)+3", ""}};
  for (const auto& [answer, scores] : points) {
    Deal("", kCards);
    Move("Ada", "answer: '" + answer + "'");
    Move("Bob", "answer: '" + answer + "'");
    now += std::chrono::seconds(60);
    EXPECT_EQ(Outcome(), scores) << answer;
  }
}

TEST_F(CountdownRound, AWorseAnswerLeavesTheBetterOneStanding) {
  Deal("", kCards);
  Move("Ada", "answer: '6 * 11'");
  EXPECT_EQ(Move("Ada", "answer: '7'"), "value: 7 distance: 61 earlier_stands: true");
  EXPECT_EQ(Move("Ada", "answer: '3 * 3'"), "TILE_NOT_AVAILABLE");
  Move("Ada", "pass_turn {}");
  EXPECT_EQ(Move("Ada", "answer: '6 * 11 + 2'"), "ALREADY_DONE");
  Move("Bob", "pass_turn {}");
  EXPECT_EQ(Outcome(), "Ada 7;");
}

constexpr const char* kDeclare = "format: COUNTDOWN_FORMAT_DECLARE rules: COUNTDOWN_RULES_TV";
constexpr const char* kFamous = "tiles: [25,50,75,100,3,6] target: 952";

TEST_F(CountdownRound, TheClosestValidDeclarationScores) {
  Deal(kDeclare, kFamous);
  EXPECT_EQ(Move("Ada", "answer: '100'"), "WRONG_PHASE");
  EXPECT_EQ(Move("Ada", "declare: 952"), "value: 952 distance: 0");
  EXPECT_EQ(Move("Ada", "declare: 951"), "ALREADY_DONE");
  Move("Bob", "declare: 950");
  EXPECT_EQ(Outcome(), "in play");
  EXPECT_EQ(Move("Ada", "answer: '100 * (6 + 3) + 50'"), "WRONG_ARITHMETIC");
  EXPECT_EQ(Move("Bob", "answer: '100 * (6 + 3) + 50'"), "value: 950 distance: 2");
  now += std::chrono::seconds(44);
  EXPECT_EQ(Outcome(), "in play");
  now += std::chrono::seconds(1);
  EXPECT_EQ(Outcome(), "Bob 7;");
  EXPECT_EQ(result.countdown().unproven(0).value(), 952);
  EXPECT_EQ(result.countdown().best().value(), 952);
  EXPECT_EQ(result.countdown().best().steps_size(), 5);
}

TEST_F(CountdownRound, WhoeverDoesNotDeclareInThirtySecondsGivesNoWorking) {
  Deal(kDeclare, kFamous);
  Move("Ada", "declare: 97");
  now += std::chrono::seconds(30);
  EXPECT_EQ(Outcome(), "in play");
  EXPECT_EQ(Move("Bob", "declare: 950"), "WRONG_PHASE");
  EXPECT_EQ(Move("Bob", "answer: '100'"), "ALREADY_DONE");
  EXPECT_EQ(Move("Ada", "answer: '3 - 6 + 100'"), "NOT_POSITIVE");
  Move("Ada", "answer: '100 - 3'");
  EXPECT_EQ(Outcome(), "");
}

TEST(CountdownMatch, PlayersTakeTurnsToAskForLargeNumbers) {
  TestServer server;
  const auto large_dealt = [&] {
    const v1::Room view = server.View("Ada");
    return std::ranges::count_if(view.countdown().tiles(), [](int tile) { return tile >= 25; });
  };
  server.Play("pause_seconds: 0 countdown { rules: COUNTDOWN_RULES_TV }", {"Bob"});
  EXPECT_EQ(server.Refused("Bob", "countdown { pick_large: 2 }"), "NOT_YOUR_TURN");
  EXPECT_EQ(server.Refused("Ada", "countdown { pick_large: 5 }"), "NUMBER_OUT_OF_RANGE");
  ASSERT_TRUE(server.Move("Ada", "countdown { pick_large: 4 }"));
  EXPECT_EQ(large_dealt(), 4);
  server.Wait(60);
  EXPECT_EQ(server.View("Bob").countdown().task(), v1::COUNTDOWN_TASK_PICK);
  server.Wait(60);
  EXPECT_EQ(large_dealt(), 1);
  server.Play("countdown { rules: COUNTDOWN_RULES_TV large: 3 }");
  EXPECT_EQ(large_dealt(), 3);
}

TEST(CountdownMatch, DifficultyIsHowFewTilesReachTheTarget) {
  const std::map<std::string, std::set<int>> fewest{
      {"difficulty: COUNTDOWN_DIFFICULTY_EASY", {2, 3}},
      {"difficulty: COUNTDOWN_DIFFICULTY_MEDIUM", {4}},
      {"difficulty: COUNTDOWN_DIFFICULTY_HARD", {5, 6}},
      {"solvable_only: true", {2, 3, 4, 5, 6}}};
  for (const std::string rules :
       {"", "rules: COUNTDOWN_RULES_TV large: 0 ", "rules: COUNTDOWN_RULES_TV large: 4 "}) {
    for (const auto& [option, tiles] : fewest) {
      TestServer server;
      server.Play(fmt::format("rounds: 20 countdown {{ {}{} }}", rules, option));
      for (int round = 0; round < 20; ++round) {
        const auto best = server.EndRound("Ada")->room().round_result().countdown().best();
        ASSERT_EQ(best.distance(), 0) << rules << option;
        ASSERT_THAT(tiles, testing::Contains(best.tiles_used())) << rules << option;
        server.Wait(5);
      }
    }
  }
}

TEST(CountdownMatch, TheDeckRunsDownFromRoundToRound) {
  TestServer server;
  server.Play("rounds: 8 pause_seconds: 0 countdown {}");
  std::map<int, int> dealt;
  for (int round = 0; round < 8; ++round) {
    const v1::Room view = server.View("Ada");
    for (const int tile : view.countdown().tiles()) EXPECT_LE(++dealt[tile], 4);
    ASSERT_TRUE(server.Move("Ada", "countdown { pass_turn {} }"));
  }
  EXPECT_EQ(server.View("Ada").phase(), v1::ROOM_PHASE_MATCH_OVER);
}

}  // namespace
}  // namespace parlour::test
