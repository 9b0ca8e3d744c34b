#include "common/rating/glicko.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "common/crypto/random.h"

namespace parlour::rating {
namespace {

// The rating of a newcomer who beats all the rest of a table.
Rating WinnerOver(int others, const Rating& each) {
  std::vector<Standing> table(others, {each, 0});
  table.push_back({{}, 1});
  return AfterMatch(table).back();
}

TEST(Glicko, GivesGlickmansExample) {
  const std::array<Pairing, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const Rating after = AfterPeriod({1500, 200, 0.06}, games);
  EXPECT_NEAR(after.value, 1464.05, 0.005);
  EXPECT_NEAR(after.deviation, 151.52, 0.005);
  EXPECT_NEAR(after.volatility, 0.059996, 0.0000005);
}

TEST(Glicko, AMatchOfTwoIsOneWholeGame) {
  const Rating weak{1400, 80};
  const Rating strong{1700, 150};
  const auto after = AfterMatch(std::array<Standing, 2>{{{weak, 7}, {strong, 5}}});
  EXPECT_EQ(after[0], AfterPeriod(weak, std::array{Pairing{strong, 1}}));
  EXPECT_EQ(after[1], AfterPeriod(strong, std::array{Pairing{weak, 0}}));
}

TEST(Glicko, ADrawBetweenEqualsOnlyMakesThemSurer) {
  for (const Rating& after : AfterMatch(std::array<Standing, 2>{})) {
    EXPECT_EQ(after.value, 1500);
    EXPECT_NEAR(after.deviation, 290.32, 0.005);
  }
}

TEST(Glicko, APlayerAloneKeepsTheirRating) {
  EXPECT_EQ(AfterMatch(std::array<Standing, 1>{}), std::vector<Rating>(1));
}

TEST(Glicko, BeatingAWholeClassIsWorthOneGame) {
  for (const int others : {1, 29, 63}) {
    EXPECT_NEAR(WinnerOver(others, {}).value, 1662.31, 0.005);
    EXPECT_NEAR(WinnerOver(others, {2000, 60}).value, 2042.44, 0.005);
  }
}

TEST(Glicko, AnUpsetAcrossAnyGapLeavesSoundNumbers) {
  for (const double gap : {1'000, 3'000, 10'000}) {
    const auto after = AfterMatch(std::array<Standing, 2>{{{{}, 1}, {{1500 + gap, 60}, 0}}});
    EXPECT_NEAR(after[0].value, 2180, 25);
    EXPECT_NEAR(after[1].value, 1500 + gap - 14, 2);
    EXPECT_NEAR(after[0].volatility, 0.06, 0.001);
  }
}

TEST(Glicko, AClassIsSortedBySkillWithinTwentyMatches) {
  Random random(1);
  std::vector<Standing> table(30);
  for (int match = 0; match < 20; ++match) {
    for (int skill = 0; Standing & player : table) player.points = skill++ + random.Between(0, 20);
    const auto after = AfterMatch(table);
    for (std::size_t at = 0; at < table.size(); ++at) {
      ASSERT_LT(std::abs(after[at].value - table[at].rating.value), 200);
      table[at].rating = after[at];
    }
  }
  for (std::size_t at = 6; at < table.size(); ++at) {
    EXPECT_GT(table[at].rating.value, table[at - 6].rating.value);
  }
}

}  // namespace
}  // namespace parlour::rating
