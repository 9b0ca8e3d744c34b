#include "common/text/text.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <string>

#include "common/crypto/random.h"

namespace parlour {
namespace {

TEST(CleanLine, KeepsOrdinaryTextInAnyScript) {
  for (const char* text : {"Ada", "Zoë O'Neil", "山田 太郎", "<b>&\"%s{}", "👩\u200D💻"}) {
    EXPECT_EQ(CleanLine(text), text);
  }
}

TEST(CleanLine, TrimsAndJoinsWhiteSpace) {
  EXPECT_EQ(CleanLine(" \tAda\r\n\u00A0 Byron\u2028"), "Ada Byron");
}

TEST(CleanLine, DropsWhatCouldSteerATerminal) {
  EXPECT_EQ(CleanLine("\x1B[31mred\x1B[0m"), "red");
  EXPECT_EQ(CleanLine("\x1B]0;title\aAda"), "Ada");
  EXPECT_EQ(CleanLine("\x1B]0;title\x1B\\Ada"), "Ada");
  EXPECT_EQ(CleanLine("Ada\x1B"), "Ada");
  EXPECT_EQ(CleanLine(std::string("A\0d\b\u009Ba", 7)), "Ada");
}

TEST(CleanLine, DropsInvisibleCharacters) {
  EXPECT_EQ(CleanLine("\uFEFFA\u202Ed\u202C\u200Ba"), "Ada");
  EXPECT_EQ(CleanLine("\u3164\u2800\u200D"), "");
}

TEST(CleanLine, ReplacesInvalidBytes) { EXPECT_EQ(CleanLine("A\xFFz\xC3"), "A\uFFFDz\uFFFD"); }

TEST(CleanLine, ComposesAccentsAndLimitsTheirStacking) {
  EXPECT_EQ(CleanLine("e\u0301"), "é");
  EXPECT_EQ(CleanLine("q\u0301\u0301\u0301\u0301\u0301\u0301"), "q\u0301\u0301\u0301\u0301");
}

TEST(CleanLine, LeavesItsOwnOutputAlone) {
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const std::string line = CleanLine(random.Bytes(random.Below(40)));
    ASSERT_EQ(CleanLine(line), line);
  }
}

TEST(Folded, MakesLookAlikesEqual) {
  EXPECT_EQ(Folded(" ＡＤＡ "), "ada");
  EXPECT_EQ(Folded("Straße"), Folded("STRASSE"));
  EXPECT_NE(Folded("Zoë"), Folded("Zoe"));
}

TEST(Text, IsMeasuredInCharactersAndColumns) {
  EXPECT_EQ(CountCharacters("é山a"), 3);
  EXPECT_EQ(DisplayWidth("é山a"), 4);
}

TEST(Excerpt, CutsBetweenCharacters) {
  const std::string start(39, 'a');
  EXPECT_EQ(Excerpt(start + "山"), start + "山");
  EXPECT_EQ(Excerpt(start + "山田"), start + "山...");
}

TEST(ParseInteger, ReadsNumbersAsPeopleTypeThem) {
  EXPECT_EQ(ParseInteger("42"), 42);
  EXPECT_EQ(ParseInteger(" -7\r\n"), -7);
  EXPECT_EQ(ParseInteger("−7"), -7);
  EXPECT_EQ(ParseInteger("007"), 7);
  EXPECT_EQ(ParseInteger("٤٦٬٣٥٠"), 46350);
  EXPECT_EQ(ParseInteger("46,350"), 46350);
  EXPECT_EQ(ParseInteger("1,000,000"), 1000000);
  EXPECT_EQ(ParseInteger("\uFEFF４２"), 42);
  EXPECT_EQ(ParseInteger("9223372036854775807"), std::numeric_limits<std::int64_t>::max());
}

TEST(ParseInteger, RefusesEverythingElse) {
  for (const char* text : {"", "-", "4 2", "1,2", "1,0000", ",100", "-,100", "1.5", "1e3", "0x10",
                           "12a", "2²", "①", "9223372036854775808"}) {
    EXPECT_EQ(ParseInteger(text), std::nullopt) << text;
  }
}

TEST(Counted, AgreesWithItsNumber) {
  EXPECT_EQ(Counted(1, "attempt"), "1 attempt");
  EXPECT_EQ(Counted(0, "attempt"), "0 attempts");
  EXPECT_EQ(Counted(2, "guess"), "2 guesses");
  EXPECT_EQ(Counted(2, "match"), "2 matches");
}

TEST(CleanLine, KeepsTheFlagOfWalesButNoOtherTags) {
  const std::string wales =
      "\U0001F3F4\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F";
  EXPECT_EQ(CleanLine("Siân " + wales + wales), "Siân " + wales + wales);
  EXPECT_EQ(DisplayWidth(wales), 2);
  EXPECT_EQ(CleanLine(wales + "\U000E0068\U000E0069"), wales);
  EXPECT_EQ(CleanLine("\U0001F3F4\U000E0068\U000E0069\U000E007F"), "\U0001F3F4");
}

}  // namespace
}  // namespace parlour
