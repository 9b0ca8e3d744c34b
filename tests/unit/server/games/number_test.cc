#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class NumberGame : public testing::Test, public TestServer {
 protected:
  // Ada answers some lists, and the time to guess passes after each.
  void Answer(const std::string& answers) {
    for (const char answer : answers) {
      ASSERT_TRUE(
          Move("Ada", answer == 'y' ? "number { in_list: true }" : "number { in_list: false }"));
      Wait(5);
    }
  }

  v1::NumberResult Guess(const std::string& name, int number) {
    return Move(name, fmt::format("number {{ guess: {} }}", number))->number();
  }
};

TEST_F(NumberGame, TheHouseNamesTheNumberThatTheListsGive) {
  for (const auto& [answers, number] : {std::pair{"nynny", 9}, {"nyyyy", 15}, {"ynyny", 21}}) {
    Play("number {}");
    Answer(answers);
    EXPECT_EQ(View("Ada").round_result().number().number(), number);
  }
}

TEST_F(NumberGame, WithOneLieAllowedTheHouseNamesTheNumberAndTheLie) {
  for (int lie = 0; lie < 9; ++lie) {
    Play("number { lies: 1 }");
    for (int list = 0; list < 9; ++list) {
      const auto numbers = View("Ada").number().lists(list).numbers();
      Answer((std::ranges::count(numbers, 22) == 1) != (list == lie) ? "y" : "n");
    }
    EXPECT_EQ(Text(View("Ada").round_result().number()),
              fmt::format("number: 22 lie: {}", lie + 1));
    ASSERT_TRUE(Leave("Ada"));
  }
}

TEST_F(NumberGame, AnswersThatFitNoNumberVoidTheRound) {
  Play("rounds: 1 number {}", {"Bob"});
  Answer("nnnnn");
  EXPECT_EQ(View("Bob").round_result().void_reason(), v1::VOID_REASON_NO_NUMBER_FITS);
  EXPECT_EQ(View("Bob").round_result().void_cause(), "No number in the range fits those answers.");
}

TEST_F(NumberGame, ASealedGuessDoublesForEachListUnanswered) {
  Play("rounds: 1 number {}", {"Bob", "Cy", "Di", "Ed"});
  Answer("nyn");
  EXPECT_EQ(Guess("Bob", 9).worth(), 20);
  EXPECT_EQ(Refused("Bob", "number { guess: 8 }"), "ALREADY_DONE");
  EXPECT_EQ(Text(Events("Cy").back().number()), "guessed { guesses: 1 }");
  Guess("Cy", 10);
  Answer("ny");
  Guess("Ed", 9);
  Guess("Di", 9);
  EXPECT_EQ(Scores(), "Ada 0, Bob 20, Cy 0, Di 0, Ed 5");
}

TEST_F(NumberGame, TheNextListWaitsUntilTheGuessersHaveHadTheirTime) {
  Play("number {}", {"Bob"});
  ASSERT_TRUE(Move("Ada", "number { in_list: true }"));
  EXPECT_EQ(Refused("Ada", "number { in_list: true }"), "WRONG_PHASE");
  ASSERT_TRUE(Move("Bob", "number { pass_turn {} }"));
  EXPECT_EQ(View("Ada").number().lists_size(), 2);
  EXPECT_FALSE(View("Ada").number().guessers(0).passed());
  ASSERT_TRUE(Move("Bob", "number { pass_turn {} }"));
  EXPECT_TRUE(View("Ada").number().guessers(0).passed());
  EXPECT_EQ(Refused("Bob", "number { pass_turn {} }"), "OK");
  EXPECT_EQ(Refused("Bob", "number { in_list: true }"), "WRONG_ROLE");
  EXPECT_EQ(Refused("Ada", "number { choose: 3 }"), "WRONG_GAME");
}

TEST_F(NumberGame, ALateRepeatOfANeedlessPassDoesNotPassAgain) {
  Play("number {}", {"Bob"});
  ASSERT_TRUE(Move("Bob", "number { pass_turn {} }"));
  const std::string again = "request_id: 'again' number { pass_turn {} }";
  ASSERT_TRUE(Move("Bob", again));
  Answer("y");
  ASSERT_TRUE(Move("Ada", "number { in_list: true }"));
  EXPECT_EQ(Refused("Bob", again), "OK");
}

TEST_F(NumberGame, ASilentThinkerVoidsTheRound) {
  Play("number {}", {"Bob"});
  Wait(60);
  EXPECT_EQ(View("Bob").round_result().void_cause(), "The thinker did not answer the list.");
}

TEST_F(NumberGame, BothEndsOfTheRangeCanBeTheNumber) {
  for (const int number : {1, 100}) {
    Play("rounds: 1 number { mode: NUMBER_MODE_HIGHER_LOWER }", {"Bob"});
    ASSERT_TRUE(Move("Ada", fmt::format("number {{ choose: {} }}", number)));
    EXPECT_EQ(Guess("Bob", number).hint(), v1::NUMBER_HINT_CORRECT);
  }
}

TEST_F(NumberGame, HintsNarrowAPrivateRangeAndTheFewestGuessesWins) {
  Play("rounds: 1 number { mode: NUMBER_MODE_HIGHER_LOWER }", {"Bob", "Cy"});
  EXPECT_EQ(Refused("Bob", "number { guess: 5 }"), "WRONG_PHASE");
  EXPECT_EQ(Refused("Ada", "number { choose: 101 }"), "NUMBER_OUT_OF_RANGE");
  ASSERT_TRUE(Move("Ada", "number { choose: 42 }"));
  EXPECT_EQ(Refused("Bob", "number { guess: 0 }"), "NUMBER_OUT_OF_RANGE");
  EXPECT_EQ(Guess("Bob", 50).hint(), v1::NUMBER_HINT_LOWER);
  EXPECT_EQ(Guess("Bob", 25).hint(), v1::NUMBER_HINT_HIGHER);
  EXPECT_THAT(Text(View("Bob").number()), testing::EndsWith("low: 26 high: 49"));
  Guess("Bob", 42);
  EXPECT_THAT(Text(View("Cy").number()), testing::EndsWith("low: 1 high: 100"));
  Guess("Cy", 42);
  EXPECT_EQ(Scores(), "Ada 0, Bob 18, Cy 25");
}

}  // namespace
}  // namespace parlour::test
