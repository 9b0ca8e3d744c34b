#include "common/base/name_list.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "common/base/look_alike.h"

namespace parlour {
namespace {

std::string NamesIn(const std::string& file) {
  const auto names = ReadNameList(file, 5);
  return names ? fmt::format("{}", fmt::join(*names, "|")) : names.error().message;
}

TEST(NameList, IsReadAsPeopleAndSpreadsheetsWriteIt) {
  for (const char* file : {
           "Ada King\nZoë Li\n",
           "\uFEFFAda King\r\n\r\nZoë Li",
           "Ada King\rZo\xEB Li\r",
           "Name\nAda King\nZoë Li\n",
           "Name\nKing, Ada\nLi, Zoë\n",
           "\"King, Ada\"\n\"Li, Zoë\"\n",
           "Ada,King\nZoë,Li\n",
           "1. Ada King\n2) Zoë Li\n",
           "- Ada King\n- Zoë Li\n",
           "1,Ada King,7B,ada@example.org\n2,Zoë Li,7B,zoe@example.org\n",
           "Surname,First name,Class\nKing,Ada,Oak\nLi,Zoë,Oak\n,,\n",
           "sep=;\nClass 7B;;\nID;Student name;Email\n1;King, Ada;a@x.test\n2;Li, Zoë;z@x.test\n",
           "Forename\tLast Name\nAda\tKing\nZoë\tLi\n",
           "Ada King, Zoë Li",
           "Surname,First name,Notes\nKing,Ada,maths; art\nLi,Zoë,late\tsometimes\n",
           "Name,Notes\n\"Ada\nKing\",\"First line\n\nSecond, and last\"\nZoë Li,\n",
           "```csv\nName\nAda King\nZoë Li\n```\n",
       }) {
    EXPECT_EQ(NamesIn(file), "Ada King|Zoë Li") << file;
  }
  EXPECT_EQ(NamesIn(std::string("\xFF\xFE"
                                "A\0d\0a\0\r\0\n\0B\0o\0",
                                16)),
            "Ada|Bo");
}

TEST(NameList, GivesEveryoneANameThatFitsInOneRoom) {
  EXPECT_EQ(NamesIn("Sam\nsam\nSam.\nAlexandria Montgomery-Smythe\nAlexandria Montgomery-Smith"),
            "Sam|sam 2|Sam. 3|Alexandria M.|Alexandria M. 2");
}

TEST(NameList, SaysWhatIsWrong) {
  EXPECT_EQ(NamesIn("Ada\n\n1234\n"), "Line 3 has no name in it.");
  EXPECT_EQ(NamesIn("Ada\n\"Bo\nCy\n"), "A quote on line 2 is never closed.");
  EXPECT_EQ(NamesIn("A\nB\nC\nD\nE\nF\n"), "A list may have 5 names, and this has more.");
  EXPECT_EQ(NamesIn("PK\x03\x04"),
            "That is a spreadsheet's own format. Save it as CSV, or paste the names.");
}

TEST(NameLook, IgnoresCasePunctuationAndConfusableLetters) {
  for (const char* name : {"Alan.", "a l a n", "\u0410lan", "AIan", "A1an", "Al\u0430n!", "ALAN"})
    EXPECT_TRUE(NameLook("Alan").Resembles(NameLook(name))) << name;
  for (const char* name : {"Alana", "Alan 2", "Älan", "...", "🦊"})
    EXPECT_FALSE(NameLook("Alan").Resembles(NameLook(name))) << name;
  EXPECT_FALSE(NameLook("...").Resembles(NameLook("!!")));
  EXPECT_FALSE(NameLook("Ian").Resembles(NameLook("Lan")));
  EXPECT_FALSE(NameLook("Amie").Resembles(NameLook("Arnie")));
  EXPECT_TRUE(NameLook("Ian").Resembles(NameLook("lan")));
}

}  // namespace
}  // namespace parlour
