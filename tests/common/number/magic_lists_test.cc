#include "common/number/magic_lists.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "tests/common/refusals.h"

namespace parlour::number {
namespace {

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
  EXPECT_EQ(magic.Find({false, true, false, false, true}), 9);
  EXPECT_EQ(magic.Find({false, true, true, true, true}), 15);
  EXPECT_EQ(magic.Find({true, false, true, false, true}), 21);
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
      std::vector<bool> answers;
      for (const List& list : magic.lists())
        answers.push_back(std::ranges::count(list, number) > 0);
      ASSERT_EQ(magic.Find(answers), number) << "of " << max;
    }
  }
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
}

}  // namespace
}  // namespace parlour::number
