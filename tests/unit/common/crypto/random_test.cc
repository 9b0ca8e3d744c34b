#include "common/crypto/random.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <map>
#include <set>
#include <vector>

namespace parlour {
namespace {

TEST(Random, FollowsTheSequenceThatTheStandardFixes) {
  Random random(5489);
  for (int draw = 1; draw < 10000; ++draw) random.Next();
  EXPECT_EQ(random.Next(), 9981545732273789042U);
}

// The engine's first draws from this seed are 14514284786278117030, 4620546740167642908,
// 13109570281517897720 and 17462938647148434322.
TEST(Random, ASeedMeansTheSameEverywhere) {
  Random dice(5489);
  EXPECT_EQ(dice.Below(1000), 30);
  EXPECT_EQ(dice.Between(1, 100), 9);
  std::vector<int> items{0, 1, 2, 3, 4};
  Random(5489).Shuffle(items);
  EXPECT_THAT(items, testing::ElementsAre(1, 3, 2, 4, 0));
}

TEST(Random, BetweenReachesBothEndsAndNothingBeyond) {
  Random random(1);
  std::set<int> seen;
  for (int draw = 0; draw < 200; ++draw) seen.insert(random.Between(-1, 2));
  EXPECT_THAT(seen, testing::ElementsAre(-1, 0, 1, 2));
  constexpr int kLargest = std::numeric_limits<int>::max();
  EXPECT_EQ(random.Between(kLargest, kLargest), kLargest);
}

TEST(Random, BelowIsUniformEvenForAHugeBound) {
  constexpr std::uint64_t kThird = std::uint64_t{1} << 62;
  Random random(2);
  int low = 0;
  for (int draw = 0; draw < 3000; ++draw) low += random.Below(3 * kThird) < kThird ? 1 : 0;
  EXPECT_NEAR(low, 1000, 100);
}

TEST(Random, ShuffleGivesEveryOrderEquallyOften) {
  Random random(3);
  std::map<std::vector<int>, int> counts;
  for (int draw = 0; draw < 12000; ++draw) {
    std::vector<int> items{1, 2, 3};
    random.Shuffle(items);
    ++counts[items];
  }
  EXPECT_EQ(counts.size(), 6);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 2000, 150);
}

TEST(Random, EntropyDoesNotRepeat) {
  EXPECT_EQ(Random::FromEntropy().Bytes(32).size(), 32);
  EXPECT_NE(Random::FromEntropy().Bytes(32), Random::FromEntropy().Bytes(32));
  EXPECT_NE(Random::FromEntropy().Next(), Random::FromEntropy().Next());
}

}  // namespace
}  // namespace parlour
