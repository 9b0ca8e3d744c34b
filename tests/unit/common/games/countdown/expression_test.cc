#include "common/games/countdown/expression.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "common/crypto/random.h"
#include "common/games/countdown/answer.h"
#include "tests/unit/common/refusals.h"

namespace parlour::countdown {
namespace {

using enum Operator;

std::string LeftFirst(Operator first, Operator second) {
  return ToString({{Expression(8), first, Expression(4)}, second, Expression(2)});
}

std::string RightFirst(Operator first, Operator second) {
  return ToString({Expression(8), first, {Expression(4), second, Expression(2)}});
}

Expression RandomTree(std::span<const int> tiles, Random& random) {
  if (tiles.size() == 1) return Expression(tiles[0]);
  const std::size_t split = 1 + random.Below(tiles.size() - 1);
  return {RandomTree(tiles.first(split), random), static_cast<Operator>(random.Below(4)),
          RandomTree(tiles.subspan(split), random)};
}

TEST(Expression, PrintsNoNeedlessBrackets) {
  EXPECT_EQ(LeftFirst(kMultiply, kAdd), "8 × 4 + 2");
  EXPECT_EQ(LeftFirst(kSubtract, kSubtract), "8 - 4 - 2");
  EXPECT_EQ(LeftFirst(kDivide, kDivide), "8 ÷ 4 ÷ 2");
  EXPECT_EQ(RightFirst(kAdd, kSubtract), "8 + 4 - 2");
  EXPECT_EQ(RightFirst(kSubtract, kMultiply), "8 - 4 × 2");
  EXPECT_EQ(RightFirst(kMultiply, kMultiply), "8 × 4 × 2");
}

TEST(Expression, PrintsTheBracketsThatMatter) {
  EXPECT_EQ(LeftFirst(kAdd, kMultiply), "(8 + 4) × 2");
  EXPECT_EQ(RightFirst(kMultiply, kAdd), "8 × (4 + 2)");
  EXPECT_EQ(RightFirst(kSubtract, kAdd), "8 - (4 + 2)");
  EXPECT_EQ(RightFirst(kDivide, kMultiply), "8 ÷ (4 × 2)");
  EXPECT_EQ(RightFirst(kDivide, kDivide), "8 ÷ (4 ÷ 2)");
  EXPECT_EQ(RightFirst(kMultiply, kDivide), "8 × (4 ÷ 2)");
}

TEST(Expression, ReadsBackWithTheSameValueUnderTheSameRules) {
  const std::vector<int> choices{1, 1, 2, 2, 3, 4, 6, 8, 12, 25, 100, 1000};
  Random random(1);
  for (const Rules rules : {Rules::kCards, Rules::kTv}) {
    for (int legal = 0; legal < 5000;) {
      std::vector<int> tiles(random.Between(1, 6));
      for (int& tile : tiles) tile = random.Pick(choices);
      const Expression tree = RandomTree(tiles, random);
      const auto value = Evaluate(tree, rules);
      if (!value) continue;
      ++legal;
      const std::string text = ToString(tree);
      const auto answer = ReadAnswer(text, tiles, rules);
      ASSERT_TRUE(answer) << text << ": " << answer.error().refusal.message;
      ASSERT_EQ(answer->value, *value) << text;
      ASSERT_EQ(ToString(answer->expression), text);
    }
  }
}

TEST(Calculate, AllowsZeroAndLessOnlyWithCards) {
  EXPECT_EQ(*Calculate(3, kSubtract, 6, Rules::kCards), -3);
  EXPECT_EQ(*Calculate(0, kDivide, 6, Rules::kCards), 0);
  EXPECT_EQ(ReasonOf(Calculate(3, kSubtract, 3, Rules::kTv)), "NOT_POSITIVE");
}

TEST(Calculate, NeverOverflows) {
  constexpr auto kMost = std::numeric_limits<std::int64_t>::max();
  constexpr auto kLeast = std::numeric_limits<std::int64_t>::min();
  EXPECT_EQ(ReasonOf(Calculate(kMost, kAdd, 1, Rules::kCards)), "TOO_LONG");
  EXPECT_EQ(ReasonOf(Calculate(kLeast, kSubtract, 1, Rules::kCards)), "TOO_LONG");
  EXPECT_EQ(ReasonOf(Calculate(kMost, kMultiply, 2, Rules::kCards)), "TOO_LONG");
  EXPECT_EQ(ReasonOf(Calculate(kLeast, kDivide, -1, Rules::kCards)), "TOO_LONG");
}

}  // namespace
}  // namespace parlour::countdown
