#include "common/text/words.h"

#include <gtest/gtest.h>

namespace parlour {
namespace {

TEST(ReplaceName, FindsAWholeNameAndTakesEveryCharacterLiterally) {
  EXPECT_EQ(ReplaceName("ZOË, zoë's and Zoëlle", "Zoë", "X"), "X, X's and Zoëlle");
  EXPECT_EQ(ReplaceName("zoë ray and ZOË RAY's", "Zoë Ray", "X"), "X and X's");
  EXPECT_EQ(ReplaceName("a.\\E* and abE", "a.\\E*", "$1\\"), "$1\\ and abE");
  EXPECT_EQ(ReplaceName("你好小明加油", "小明", "X"), "你好X加油");
  EXPECT_EQ(ReplaceName("A former player met Player", "Player", "A former player"),
            "A former player met A former player");
}

TEST(ReplaceName, LeavesWhatMayBeAnOrdinaryWord) {
  for (const char* text : {"I will start soon", "Will you start?", "Yes. Will you?", "I WILL WIN"})
    EXPECT_EQ(ReplaceName(text, "Will", "X"), text);
  EXPECT_EQ(ReplaceName("Will, go on. Well done Will", "Will", "X"), "X, go on. Well done X");
  EXPECT_EQ(ReplaceName("so I got 42 in the end", "I", "X"), "so I got 42 in the end");
  EXPECT_EQ(ReplaceName("so I got 42 in the end", "42", "X"), "so I got 42 in the end");
  EXPECT_EQ(ReplaceName("so I got 42 in the end", "the", "X"), "so I got 42 in the end");
}

}  // namespace
}  // namespace parlour
