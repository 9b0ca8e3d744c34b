#include "common/games/countdown/sweep.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "common/crypto/random.h"
#include "tests/support/reference/plain_search.h"

namespace parlour::countdown {
namespace {

TEST(Sweep, GivesThePublishedCounts) {
  const SweepTotals totals = Summarise(Sweep());
  EXPECT_EQ(totals.all.selections, 13'243);
  EXPECT_EQ(totals.all.puzzles, 13'243 * 900);
  EXPECT_EQ(totals.all.solvable, 10'871'986);
  EXPECT_EQ(totals.reach_every_target, 1'226);
  EXPECT_THAT(totals.reach_no_target, testing::ElementsAre(std::array{1, 1, 2, 2, 3, 3}));
  EXPECT_EQ(totals.targets.front().target, 947);
  EXPECT_EQ(totals.targets.front().selections, 9'017);
}

TEST(Sweep, GivesThePublishedCountsByLargeTilesFrom101) {
  const SweepTotals totals = Summarise(Sweep(), 101);
  EXPECT_EQ(totals.all.solvable, 10'858'746);
  const std::array selections{2'850, 5'808, 3'690, 840, 55};
  const std::array solvable{1'963'726, 4'966'076, 3'192'103, 693'131, 43'710};
  for (int large = 0; large <= 4; ++large) {
    EXPECT_EQ(totals.by_large[large].selections, selections[large]);
    EXPECT_EQ(totals.by_large[large].puzzles, selections[large] * 899);
    EXPECT_EQ(totals.by_large[large].solvable, solvable[large]);
  }
}

TEST(Sweep, ListsEachSelectionOnceInRisingOrder) {
  std::set<std::array<int, 6>> seen;
  for (const SweptSelection& selection : Sweep()) {
    EXPECT_TRUE(std::ranges::is_sorted(selection.tiles));
    seen.insert(selection.tiles);
  }
  EXPECT_EQ(seen.size(), 13'243U);
}

TEST(Sweep, ReachesJustWhatThePlainSearchReaches) {
  Random random(4);
  const auto selections = Sweep();
  std::vector<SweptSelection> sample;
  for (const SweptSelection& selection : selections) {
    // With all four large tiles, the values on the way are largest.
    if (selection.tiles[2] == 25 || random.Below(50) == 0) sample.push_back(selection);
  }
  for (const SweptSelection& selection : sample) {
    EXPECT_EQ(selection.reached,
              reference::PlainReach(selection.tiles) >> kFirstSweptTarget << kFirstSweptTarget)
        << testing::PrintToString(selection.tiles);
  }
}

}  // namespace
}  // namespace parlour::countdown
