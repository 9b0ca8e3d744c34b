#include "common/lists/text_file.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {
namespace {

using testing::ElementsAre;

std::vector<std::string> SavedLines(const std::string& bytes) {
  std::istringstream input(bytes);
  LineReader reader(input, 8);
  std::vector<std::string> lines;
  while (const auto line = reader.Next()) {
    lines.push_back(line->text + (line->too_long ? "..." : ""));
    EXPECT_EQ(line->number, std::ssize(lines));
  }
  return lines;
}

std::string AsUtf16(std::u16string_view units, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(SavedText, MayEndItsLinesInAnyWay) {
  EXPECT_THAT(SavedLines("\uFEFFa\r\nb\r\rc\n\n×"), ElementsAre("a", "b", "", "c", "", "×"));
  EXPECT_THAT(SavedLines(""), ElementsAre());
}

TEST(SavedText, MayBeUtf16InEitherOrderWithOrWithoutAMark) {
  for (const bool big_endian : {false, true}) {
    for (const auto* units : {u"\uFEFF6×\r\n🎲\u010A\r\n", u"6×\n🎲\u010A"}) {
      EXPECT_THAT(SavedLines(AsUtf16(units, big_endian)), ElementsAre("6×", "🎲\u010A"));
    }
  }
}

TEST(SavedText, AlwaysComesOutAsUtf8) {
  EXPECT_THAT(SavedLines("\x80\xD7\x96\x9F"), ElementsAre("€×–Ÿ"));
  EXPECT_THAT(SavedLines(AsUtf16(u"1\xD83C-", false) + "2"), ElementsAre("1\uFFFD-\uFFFD"));
  EXPECT_THAT(SavedLines(AsUtf16(u"\uFEFF1\xD83C", false) + "2"), ElementsAre("1\uFFFD"));
  const std::string padded("Ada\0", 4);
  EXPECT_THAT(SavedLines(padded + "\n" + padded), ElementsAre(padded, padded));
}

TEST(SavedText, HasALongLineCutWithoutHarmToTheNext) {
  EXPECT_THAT(SavedLines("12345678\n123456789\r\nb\n1234567890"),
              ElementsAre("12345678", "12345678...", "b", "12345678..."));
}

}  // namespace
}  // namespace parlour
