#include "common/base/words.h"

#include <gtest/gtest.h>

namespace parlour {
namespace {

TEST(ReplaceWords, FindsAWholeNameInAnyCaseAndTakesEveryCharacterLiterally) {
  EXPECT_EQ(ReplaceWords("ZOË, zoë's and Zoëlle", "Zoë", "X"), "X, X's and Zoëlle");
  EXPECT_EQ(ReplaceWords("a.\\E* and abE", "a.\\E*", "$1\\"), "$1\\ and abE");
  EXPECT_EQ(ReplaceWords("你好小明加油", "小明", "X"), "你好X加油");
  EXPECT_EQ(ReplaceWords("A former player met a player", "Player", "A former player"),
            "A former player met a A former player");
}

}  // namespace
}  // namespace parlour
