#include "client/console/plain/caret_lines.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

namespace parlour::client {
namespace {

using testing::ElementsAre;

TEST(Carets, StandUnderTheLineOnWhichThePlaceBegins) {
  EXPECT_THAT(CaretLines({"1+2\r\n3 ÷\n4", 5, 10}), ElementsAre("  3 ÷", "  ^^^"));
}

TEST(Carets, StandUnderASpaceInThePlaceOfAControl) {
  EXPECT_THAT(CaretLines({"6\t\x1B[2J\xFF", 2, 3}), ElementsAre("  6  [2J\uFFFD", "    ^"));
}

TEST(Carets, FitATerminalHoweverLongTheLine) {
  const Lines lines = CaretLines({std::string(300, '1') + "?" + std::string(300, '2'), 300, 301});
  EXPECT_LT(lines.at(0).size(), 80);
  EXPECT_EQ(lines.at(0).find('?'), lines.at(1).find('^'));
}

TEST(Carets, AreLeftOutForAnEmptyPlace) { EXPECT_TRUE(CaretLines({"", 0, 0}).empty()); }

}  // namespace
}  // namespace parlour::client
