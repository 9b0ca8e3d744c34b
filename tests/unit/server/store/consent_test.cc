// Nobody is rated in a match that they did not agree to, and a command acts only on what its
// sender saw.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

class Consent : public testing::Test, public DurableServer {
 protected:
  Consent() : DurableServer({.calls_per_second = 1'000'000}) {}

  std::string Seen(const std::string& name) {
    return fmt::format("seen_revision: {} ", View(name).revision());
  }
  std::string Rematch(const std::string& name, const std::string& request = "") {
    return ReasonOf(Ask(&RoomService::AskForRematch, As(name), request));
  }
  std::string Train(const std::string& request = "") {
    return room = Ask(&TrainingService::StartTraining, As("Ada"), request)->room();
  }
};

TEST_F(Consent, APlayerWhoHasJustGoneToAnotherPageIsNotRatedInARematch) {
  Play("rounds: 1 countdown {}", {"Bob"});
  Viewer& page = **Watch("Bob");
  EXPECT_EQ(EndRound("Ada")->room().match_result().rated_size(), 2);
  page.subscription.reset();
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(EndRound("Ada")->room().match_result().rated_size(), 0);
}

TEST_F(Consent, ARematchStartsOnceAllWhoArePresentHaveAsked) {
  Play("rounds: 1 countdown {}", {"Bob", "Cy"});
  EXPECT_EQ(Rematch("Bob"), "MATCH_IN_PLAY");
  ASSERT_TRUE(EndRound("Ada") && Watch("Ada"));
  Viewer& page = **Watch("Bob");
  EXPECT_EQ(Rematch("Bob"), "OK");
  EXPECT_EQ(Events("Ada").back().text(), "Bob asks for a rematch.");
  page.subscription.reset();
  EXPECT_EQ(Rematch("Cy"), "OK");
  EXPECT_EQ(Rematch("Ada"), "OK");
  EXPECT_EQ(View("Ada").match(), 1);
  EXPECT_FALSE(View("Ada").seats(1).wants_rematch());
  EXPECT_EQ(Rematch("Bob"), "OK");
  EXPECT_EQ(EndRound("Ada")->room().match_result().rated_size(), 3);
  Wait(60);
  EXPECT_EQ(Rematch("Ada"), "OK");
  EXPECT_EQ(View("Ada").match(), 2);
}

TEST_F(Consent, APlayerWhoSaidNoIsNotRatedIfTheHostStartsAnyway) {
  Play("rounds: 1 countdown {}", {"Bob"});
  ASSERT_TRUE(EndRound("Ada") && Watch("Bob"));
  ASSERT_EQ(Rematch("Bob", "withdraw: true"), "OK");
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(EndRound("Ada")->room().match_result().rated_size(), 0);
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(EndRound("Ada")->room().match_result().rated_size(), 2);
}

TEST_F(Consent, AMatchThatAllDesertedIsUnrated) {
  Play("rounds: 2 countdown {}", {"Bob"});
  Wait(200);
  const v1::Match match = Ask(&ResultsService::ListMatches, As("Ada"))->matches(0);
  EXPECT_FALSE(match.result().ended_early());
  EXPECT_EQ(match.rating_changes_size(), 0);
}

TEST_F(Consent, NextRoundTappedTwiceOrAsThePauseEndsEndsNoRound) {
  Play("rounds: 3 countdown {}", {"Bob"});
  for (const bool twice : {true, false}) {
    ASSERT_TRUE(EndRound("Ada"));
    const std::string pause = Seen("Ada");
    ASSERT_TRUE(!twice || Ask(&RoomService::EndRound, As("Ada"), pause));
    Wait(twice ? 0 : 5);
    EXPECT_EQ(ReasonOf(Ask(&RoomService::EndRound, As("Ada"), pause)), "ROUND_OVER");
    EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_ROUND);
  }
}

TEST_F(Consent, ACommandMeantForOneMatchOrPauseLeavesTheNextAlone) {
  Gather("rounds: 1 countdown {}", {"Bob"});
  const std::string lobby = Seen("Ada");
  ASSERT_TRUE(Start("Ada"));
  const std::string first = Seen("Ada");
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_EQ(ReasonOf(Ask(&RoomService::StartMatch, As("Ada"), lobby)), "ROUND_OVER");
  EXPECT_EQ(Rematch("Bob", lobby), "ROUND_OVER");
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(ReasonOf(Ask(&RoomService::EndMatch, As("Ada"), first)), "ROUND_OVER");
  EXPECT_EQ(ReasonOf(Ask(&RoomService::PauseMatch, As("Ada"), first)), "ROUND_OVER");
  EXPECT_EQ(Refused("Bob", first + "countdown { pass_turn {} }"), "ROUND_OVER");
  const std::string playing = Seen("Ada");
  ASSERT_TRUE(Ask(&RoomService::PauseMatch, As("Ada"), playing));
  EXPECT_EQ(ReasonOf(Ask(&RoomService::ResumeMatch, As("Ada"), playing)), "MATCH_PAUSED");
}

TEST_F(Consent, ADoubleTapAnswersOneListAndPassesOnePhase) {
  Play("number { guess_seconds: 0 }", {"Bob"});
  const std::string list = Seen("Ada");
  ASSERT_TRUE(Move("Ada", list + "number { in_list: true }"));
  EXPECT_EQ(Refused("Ada", list + "number { in_list: true }"), "WRONG_PHASE");
  EXPECT_TRUE(Move("Bob", list + "number { guess: 3 }"));

  Play("countdown { rules: COUNTDOWN_RULES_TV }", {"Bob"});
  const std::string picking = Seen("Ada");
  ASSERT_TRUE(Move("Ada", picking + "countdown { pick_large: 2 }"));
  EXPECT_EQ(Refused("Ada", picking + "countdown { pass_turn {} }"), "WRONG_PHASE");
}

TEST_F(Consent, TheLastListsAnswerCanBeUndone) {
  Play("rounds: 1 number { guess_seconds: 0 }", {"Bob"});
  ASSERT_TRUE(Move("Bob", "number { guess: 19 }"));
  const auto answer = [&](bool in_list) {
    return Move("Ada", fmt::format("number {{ in_list: {} may_undo: true }}", in_list));
  };
  for (const bool in_list : {true, false, false, true, false}) ASSERT_TRUE(answer(in_list));
  EXPECT_EQ(View("Ada").time_left_ms(), 5'000);
  Wait(4);
  ASSERT_TRUE(Move("Ada", "number { undo {} }") && answer(true));
  Wait(5);
  EXPECT_EQ(View("Ada").round_result().number().number(), 19);
}

TEST_F(Consent, ARepeatOfTheMoveThatClosedARoomGetsItsFirstAnswer) {
  room = Ask(&TrainingService::StartDaily, As("Ada"), "game: GAME_COUNTDOWN")->room();
  const v1::Room view = Join("Ada")->room();
  const std::string move = "request_id: 'last' countdown { pass_turn {} }";
  const std::string first = Text(*Move("Ada", move));
  Reopen();
  for (const std::string& name : {view.code(), view.id()}) {
    room = name;
    EXPECT_EQ(Text(*Move("Ada", move)), first);
  }
  EXPECT_EQ(ReasonOf(Move("Ada", "request_id: 'other' countdown { pass_turn {} }")), "ROOM_CLOSED");
}

TEST_F(Consent, AMoveDoesNotWaitBehindItsPlayersOtherSlowCalls) {
  Play("countdown { seconds: 10 }", {"Bob"});
  Caller bob = As("Bob");
  ASSERT_TRUE(service->authorizer().Authorize(parlour::Access::kPlayer, bob));
  service->authorizer().RunSlowCall(
      bob, [&](const auto& /*caller*/) { clock.Skip(std::chrono::seconds(2)); });
  service->authorizer().RunSlowCall(bob, [](const auto& /*caller*/) {});
  EXPECT_TRUE(Move("Bob", "round: 1 countdown { pass_turn {} }"));
}

TEST_F(Consent, ATrainingPuzzleThatIsLeftIsNoMissAndTimeAwayIsNotThinkingTime) {
  const std::string set = Train();
  Viewer& page = **Watch("Ada");
  Wait(10);
  const v1::Room before = View("Ada");
  page.subscription.reset();
  Wait(1'000);
  EXPECT_EQ(Train(), set);
  ASSERT_TRUE(Watch("Ada"));
  EXPECT_EQ(View("Ada").round(), 1);
  EXPECT_NEAR(View("Ada").time_left_ms(), before.time_left_ms(), 1);
  for (int count = 0; count < 30; ++count) Train(fmt::format("config {{ rounds: {} }}", count + 1));
  EXPECT_EQ(Ask(&RoomService::ListRooms, As("Ada"), "mine: true")->rooms_size(), 1);
  EXPECT_EQ(Ask(&TrainingService::GetProgress, As("Ada"))->missed(), 0);
}

}  // namespace
}  // namespace parlour::test
