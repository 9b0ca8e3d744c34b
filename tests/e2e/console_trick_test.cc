#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "tests/support/process.h"

namespace parlour::test {
namespace {

constexpr const char* kListQuestion = "Is your number in the list above? y/n: ";
constexpr const char* kAgainQuestion = "Do you want to play again y/n: ";

void AnswerTrick(Process& trick, const std::vector<std::string>& answers) {
  for (const std::string& answer : answers) {
    trick.Expect(kListQuestion);
    trick.Type(answer);
  }
}

TEST(Trick, TheNumberIsTheSumOfTheListsAnsweredYesHighestFirst) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> table = {
      {{"n", "y", "n", "n", "y"}, "Your number is 9\n"},
      {{"n", "y", "Y", "y", "y"}, "Your number is 15\n"},
      {{"y", "n", "y", "n", "y"}, "Your number is 21\n"},
      {{"n", "n", "n", "n", "n"}, "No number from 1 to 31 fits"}};
  Process trick({.command = {Program("parlour"), "trick"}});
  for (const auto& [answers, result] : table) {
    AnswerTrick(trick, answers);
    trick.Expect(result);
    trick.Expect(kAgainQuestion);
    trick.Type(&result == &table.back().second ? "No" : "YES");
  }
  EXPECT_EQ(trick.Wait(), 0);
}

TEST(Trick, AListIsFourRowsOfFourInColumnsThreeWide) {
  Process trick({.command = {Program("parlour"), "trick"}});
  EXPECT_THAT(trick.Expect(kListQuestion),
              testing::HasSubstr("\n 16 17 18 19\n 20 21 22 23\n 24 25 26 27\n 28 29 30 31\n"));
}

TEST(Trick, AnythingButYesOrNoIsAskedAgain) {
  Process trick({.command = {Program("parlour"), "trick", "--max", "3"}});
  AnswerTrick(trick, {"maybe", "", " Yes ", "nope", "no\r"});
  trick.Expect("Your number is 2\n");
  trick.CloseInput();
  EXPECT_EQ(trick.Wait(), 0);
}

TEST(Trick, ARangeWithoutListsIsWrongUsage) {
  Process trick({.command = {Program("parlour"), "trick", "--max", "256"}});
  trick.Expect("255");
  EXPECT_EQ(trick.Wait(), 2);
}

}  // namespace
}  // namespace parlour::test
