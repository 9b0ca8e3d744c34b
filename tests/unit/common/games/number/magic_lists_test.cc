#include "common/games/number/magic_lists.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "tests/unit/common/refusals.h"

namespace parlour::number {
namespace {

std::vector<bool> TruthAbout(const MagicLists& magic, int number) {
  std::vector<bool> answers;
  for (const List& list : magic.lists()) answers.push_back(std::ranges::count(list, number) > 0);
  return answers;
}

TEST(MagicLists, AreFiveOfSixteenWithTheHighestBitFirst) {
  const MagicLists magic = *MagicLists::ForRange(31);
  std::vector<int> firsts;
  for (const List& list : magic.lists()) {
    EXPECT_EQ(list.size(), 16);
    firsts.push_back(list.front());
  }
  EXPECT_THAT(firsts, testing::ElementsAre(16, 8, 4, 2, 1));
}

TEST(MagicLists, NameTheSumOfTheListsAnsweredYes) {
  const MagicLists magic = *MagicLists::ForRange(31);
  EXPECT_EQ(magic.Find({false, true, false, false, true}), Reading{9});
  EXPECT_EQ(magic.Find({false, true, true, true, true}), Reading{15});
  EXPECT_EQ(magic.Find({true, false, true, false, true}), Reading{21});
}

TEST(MagicLists, NameNothingWhenNoNumberInRangeFits) {
  const MagicLists magic = *MagicLists::ForRange(20);
  EXPECT_EQ(magic.Find({false, false, false, false, false}), std::nullopt);
  EXPECT_EQ(magic.Find({true, false, true, false, true}), std::nullopt);
  EXPECT_EQ(magic.Find({true}), std::nullopt);
}

TEST(MagicLists, FindEveryNumberOfARange) {
  for (const int max : {2, 3, 31, 32, 100, kLargestListNumber}) {
    const MagicLists magic = *MagicLists::ForRange(max);
    for (int number = 1; number <= max; ++number) {
      ASSERT_EQ(magic.Find(TruthAbout(magic, number)), Reading{number}) << "of " << max;
    }
  }
}

TEST(MagicLists, FindEveryNumberAndEveryPlaceOfOneLie) {
  for (const int max : {2, 3, 4, 15, 16, 31, 32, 100, kLargestListNumber}) {
    const MagicLists magic = *MagicLists::ForRange(max, 1);
    for (int number = 1; number <= max; ++number) {
      ASSERT_EQ(magic.Find(TruthAbout(magic, number)), Reading{number}) << "of " << max;
      for (int lie = 0; lie < std::ssize(magic.lists()); ++lie) {
        std::vector<bool> answers = TruthAbout(magic, number);
        answers[lie].flip();
        ASSERT_EQ(magic.Find(answers), (Reading{number, lie})) << "of " << max;
      }
    }
  }
}

TEST(MagicLists, NeedSevenFor15AndNineFor31ToSeeThroughALie) {
  EXPECT_EQ(MagicLists::ForRange(15, 1)->lists().size(), 7);
  EXPECT_EQ(MagicLists::ForRange(31, 1)->lists().size(), 9);
  EXPECT_EQ(ReasonOf(MagicLists::ForRange(31, 2)), "BAD_CONFIG");
}

TEST(MagicLists, OfEveryRangeKeepTheirNumbersFarEnoughApart) {
  for (int max = 2; max <= kLargestListNumber; ++max) {
    for (const int lies : {0, 1}) {
      EXPECT_TRUE(MagicLists::FromLists(MagicLists::ForRange(max, lies)->lists(), 1, max, lies));
    }
  }
}

TEST(MagicLists, OfOnesOwnMayLeaveOneNumberOutOfEveryList) {
  const MagicLists magic = *MagicLists::FromLists({{10, 13}, {12, 13}}, 10, 13, 0);
  EXPECT_EQ(magic.Find({false, false}), Reading{11});
  EXPECT_EQ(magic.Find({true, false}), Reading{10});
}

TEST(MagicLists, OfOnesOwnAreRefusedWithTwoNumbersThatLookAlike) {
  EXPECT_THAT(MagicLists::FromLists({{1, 3}, {1, 2, 3}}, 1, 3, 0).error(),
              testing::FieldsAre(1, 3, 0));
  EXPECT_THAT(MagicLists::FromLists({{1}, {2}}, 1, 2, 1).error(), testing::FieldsAre(1, 2, 2));
}

TEST(MagicLists, RefuseARangeOutsideTheLimits) {
  for (const int max : {-1, 0, 1, 256})
    EXPECT_EQ(ReasonOf(MagicLists::ForRange(max)), "BAD_CONFIG");
}

TEST(FormatList, GivesFourRowsOfFourInColumnsThreeWide) {
  const MagicLists magic = *MagicLists::ForRange(31);
  EXPECT_THAT(FormatList(magic.lists()[1]),
              testing::ElementsAre("  8  9 10 11", " 12 13 14 15", " 24 25 26 27", " 28 29 30 31"));
}

TEST(FormatList, KeepsLargeNumbersApartAndWithinEightyColumns) {
  const MagicLists magic = *MagicLists::ForRange(kLargestListNumber);
  const auto rows = FormatList(magic.lists()[0]);
  EXPECT_THAT(rows[0], testing::StartsWith(" 128 129"));
  EXPECT_LE(rows[0].size(), 80);
  EXPECT_EQ(FormatList(List{999, 1000})[0], "  999 1000");
  EXPECT_EQ(FormatList(List(5000, 9999))[0].size(), 80);
}

TEST(MagicLists, TheFirstAnswersLeaveTheNumbersAndLiesThatFit) {
  EXPECT_THAT(MagicLists::ForRange(5)->Fitting({true}),
              testing::ElementsAre(Reading{.number = 4}, Reading{.number = 5}));
  // There are five lists. 1 fits only by lying now; 2 and 3 may each lie on a later list or never.
  const std::vector<Reading> fitting = MagicLists::ForRange(3, 1)->Fitting({true});
  EXPECT_THAT(fitting, testing::Contains(Reading{1, 0}));
  EXPECT_EQ(fitting.size(), 1 + 5 + 5);
}

}  // namespace
}  // namespace parlour::number
