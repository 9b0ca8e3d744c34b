#include "common/games/lock/combination.h"

#include <gtest/gtest.h>

#include <set>
#include <string_view>

#include "tests/unit/common/refusals.h"

namespace parlour::lock {
namespace {

constexpr Shape kDial{.digits = 3, .symbols = 40};

Digits DigitsIn(const Shape& shape, std::string_view typed) {
  const auto digits = ReadDigits(shape, typed);
  return digits ? *digits : Digits{};
}

TEST(Shape, HasOneToTwelveDigitsOfTwoToAHundredSymbols) {
  for (const Shape shape : {Shape{1, 2}, Shape{12, 100}, Shape{4, 4, true}}) {
    EXPECT_EQ(ReasonOf(CheckShape(shape)), "OK");
  }
  for (const Shape shape :
       {Shape{0, 10}, Shape{13, 10}, Shape{4, 1}, Shape{4, 101}, Shape{5, 4, true}}) {
    EXPECT_EQ(ReasonOf(CheckShape(shape)), "BAD_CONFIG");
  }
}

TEST(Combination, MustFitItsLock) {
  EXPECT_EQ(ReasonOf(CheckCombination({}, Digits{0, 0, 4, 9})), "OK");
  EXPECT_EQ(ReasonOf(CheckCombination({}, Digits{4, 2})), "WRONG_LENGTH");
  EXPECT_EQ(ReasonOf(CheckCombination({}, Digits{0, 0, 0, 4, 2})), "WRONG_LENGTH");
  EXPECT_EQ(ReasonOf(CheckCombination({}, Digits{0, 0, 4, 10})), "DIGIT_OUT_OF_RANGE");
  EXPECT_EQ(ReasonOf(CheckCombination({}, Digits{-1, 0, 4, 2})), "DIGIT_OUT_OF_RANGE");
  EXPECT_EQ(ReasonOf(CheckCombination({.distinct = true}, Digits{0, 0, 4, 2})), "REPEATED_DIGIT");
}

TEST(Combination, IsDrawnFromAllThatFit) {
  const Shape shape{.digits = 3, .symbols = 4, .distinct = true};
  Random random(1);
  std::set<Digits> seen;
  for (int draw = 0; draw < 500; ++draw) seen.insert(RandomCombination(shape, random));
  EXPECT_EQ(seen.size(), 4 * 3 * 2);
  for (const Digits& digits : seen) EXPECT_EQ(ReasonOf(CheckCombination(shape, digits)), "OK");
}

TEST(ReadDigits, TakesWhatPeopleTypeAndKeepsLeadingZeros) {
  for (const char* typed :
       {"0042", "0 0 4 2", "00 42", "0,0,4,2", "[0, 0, 4, 2]", "００４２\r", "٠٠٤٢"}) {
    EXPECT_EQ(DigitsIn({}, typed), (Digits{0, 0, 4, 2})) << typed;
  }
  for (const char* typed : {"12-39-7", "12, 39, 7", "12 39 07", "12–39–7", "12 - 39 - 7"}) {
    EXPECT_EQ(DigitsIn(kDial, typed), (Digits{12, 39, 7})) << typed;
  }
}

TEST(ReadDigits, NeverCoercesADigitIntoRange) {
  EXPECT_EQ(DigitsIn({}, "1 2 3 14"), (Digits{1, 2, 3, 14}));
  EXPECT_EQ(ReasonOf(ReadDigits(kDial, "12397")), "DIGIT_OUT_OF_RANGE");
  EXPECT_EQ(ReasonOf(ReadDigits(kDial, "1 2 99999999999999999999")), "DIGIT_OUT_OF_RANGE");
}

TEST(ReadDigits, RefusesWhatIsNotDigits) {
  for (const char* typed :
       {"", "---", "12a4", "-1 2 3 4", "1,-2,3,4", "1, -2, 3, 4", "1 -2 3 4", "[-1, 2, 3, 4]"}) {
    EXPECT_EQ(ReasonOf(ReadDigits({}, typed)), "SYNTAX") << typed;
  }
}

TEST(FormatDigits, WritesWhatReadDigitsReads) {
  EXPECT_EQ(FormatDigits(Digits{0, 0, 4, 2}), "0042");
  EXPECT_EQ(FormatDigits(Digits{12, 39, 7}), "12-39-7");
  Random random(2);
  for (int trial = 0; trial < 5000; ++trial) {
    const Shape shape{random.Between(1, kMostDigits), random.Between(2, kMostSymbols)};
    const Digits digits = RandomCombination(shape, random);
    ASSERT_EQ(DigitsIn(shape, FormatDigits(digits)), digits);
  }
}

}  // namespace
}  // namespace parlour::lock
