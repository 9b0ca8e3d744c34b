#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/temp_folder.h"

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

// Answers from the lists on the screen, falsely for list `lie`, which counts from 1.
void ThinkOf(Process& trick, int number, int lists, int lie = 0) {
  trick.Expect("keep it to yourself.");
  for (int list = 1; list <= lists; ++list) {
    std::istringstream shown(trick.Expect(kListQuestion));
    bool there = false;
    for (std::string row; std::getline(shown, row);) {
      there |= row.starts_with(' ') &&
               (row + ' ').find(fmt::format(" {} ", number)) != std::string::npos;
    }
    trick.Type(there != (list == lie) ? "y" : "n");
  }
  EXPECT_EQ(trick.LineAfter("Your number is "), std::to_string(number));
}

TEST(Trick, NamesEveryNumberAndEveryPlaceOfTheLie) {
  for (const auto& [max, lists] : {std::pair{15, 7}, {31, 9}}) {
    Process trick(
        {.command = {Program("parlour"), "trick", "--lies", "1", "--max", std::to_string(max)}});
    for (int number = 1; number <= max; ++number) {
      for (int lie = 0; lie <= lists; ++lie) {
        ThinkOf(trick, number, lists, lie);
        EXPECT_THAT(trick.LineAfter("You "),
                    testing::StartsWith(lie == 0 ? "told no lie."
                                                 : fmt::format("lied about list {}:", lie)));
        trick.Type("y");
      }
    }
  }
}

TEST(Trick, AllowsNoMoreThanOneLie) {
  Process trick({.command = {Program("parlour"), "trick", "--lies", "2"}});
  trick.Expect("give 0 or 1");
  EXPECT_EQ(trick.Wait(), 2);
}

TEST(Trick, TheShippedListsFindEveryNumber) {
  Process trick({.command = {Program("parlour"), "trick", "--lists",
                             PARLOUR_SOURCE_DIR "/client/console/games/number/lists"}});
  for (int number = 1; number <= 31; ++number) {
    ThinkOf(trick, number, 5);
    trick.Type("y");
  }
}

class TrickFiles : public testing::Test {
 protected:
  void Save(const std::string& name, const std::string& text) const {
    std::ofstream(folder_.path() / name) << text;
  }

  void SaveLists(const std::vector<std::string>& texts) const {
    int place = 0;
    for (const std::string& text : texts) Save(fmt::format("magicList{}.txt", ++place), text);
  }

  Launch With(const std::vector<std::string>& flags = {}) const {
    Launch launch{.command = {Program("parlour"), "trick", "--lists", folder_.path()}};
    launch.command.insert(launch.command.end(), flags.begin(), flags.end());
    return launch;
  }

  void ExpectRefusal(const std::string& words, const std::vector<std::string>& flags = {}) const {
    Process trick(With(flags));
    trick.CloseInput();
    EXPECT_EQ(trick.Wait(), 1);
    EXPECT_THAT(trick.output(), testing::HasSubstr(words));
  }

  TempFolder folder_;
};

TEST_F(TrickFiles, ReadTheSameHoweverTheyWereSaved) {
  using std::string_literals::operator""s;
  for (const std::string& text : {"2\r\n3\r\n"s, "\uFEFF2\n3"s,
                                  "\xFF\xFE"
                                  "2\0\n\0"
                                  "3\0"s,
                                  "\n\n3\n \n2\n"s, "3, 2,"s, "2,3,3"s, R"("2";"3")"s, " 2\t3\r"s,
                                  "# The twos\n2 3 // all"s}) {
    SaveLists({text, "1\n3\n"});
    Process trick(With());
    EXPECT_EQ(
        trick.Expect(kListQuestion),
        "Think of a number from 1 to 3, and keep it to yourself.\n\n  2  3\n"s + kListQuestion);
  }
}

TEST_F(TrickFiles, MayCoverAnyRangeAndBeNamedInAnyCase) {
  Save("MagicList1.TXT", "999 1001");
  Save("magiclist2.txt", "1000 1001");
  Process trick(With({"--max", "1002"}));
  for (int number = 999; number <= 1002; ++number) {
    ThinkOf(trick, number, 2);
    trick.Type("y");
  }
}

TEST_F(TrickFiles, MaySeeThroughALie) {
  SaveLists({"1", "1", "2"});
  Process trick(With({"--lies", "1"}));
  ThinkOf(trick, 2, 3, 1);
  trick.Expect("You lied about list 1: 2 is not in it.");
}

TEST_F(TrickFiles, AMissingOneIsNamed) {
  ExpectRefusal("magicList1.txt is missing.");
  Save("magicList1.txt", "1");
  Save("magicList3.txt", "2");
  ExpectRefusal("magicList2.txt is missing, though there is");
  std::filesystem::create_directory(folder_.path() / "magicList2.txt");
  ExpectRefusal("magicList2.txt is not a file.");
}

TEST_F(TrickFiles, AFaultIsNamedByFileAndLine) {
  SaveLists({"2\n3\n", "1\n\nthree\n"});
  ExpectRefusal("magicList2.txt, line 3: \"three\"");
  SaveLists({"2\n10000\n"});
  ExpectRefusal("magicList1.txt, line 2: Lists hold numbers from 0 to 9999");
  SaveLists({"\n"});
  ExpectRefusal("magicList1.txt holds no numbers.");
}

TEST_F(TrickFiles, AHugeOneIsRefusedUnread) {
  SaveLists({"2\n3\n" + std::string(1'100'000, '\n'), "1\n3\n"});
  ExpectRefusal("magicList1.txt is over 1 MiB");
}

TEST_F(TrickFiles, MustTellEveryTwoNumbersApart) {
  SaveLists({"2\n3\n", "1\n"});
  ExpectRefusal(
      "cannot tell 2 from 3.\n  2 is in magicList1.txt, line 1\n  3 is in magicList1.txt, line "
      "2\n");
}

TEST_F(TrickFiles, MustSurviveALieIfOneIsAllowed) {
  SaveLists({"2\n3\n", "1\n3\n"});
  ExpectRefusal("cannot survive a lie: 1 and 2 differ in 2 lists", {"--lies", "1"});
}

}  // namespace
}  // namespace parlour::test
