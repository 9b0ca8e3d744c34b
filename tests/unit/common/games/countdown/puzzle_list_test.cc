#include "common/games/countdown/puzzle_list.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <sstream>

namespace parlour::countdown {
namespace {

// Each puzzle as "4 5 6=26", and each refused line as its reason.
std::string Listed(const std::string& text) {
  std::istringstream input(text);
  PuzzleList list(input);
  std::vector<std::string> read;
  while (const auto listed = list.Next()) {
    const Result<Puzzle>& puzzle = listed->puzzle;
    read.push_back(puzzle ? fmt::format("{}={}", fmt::join(puzzle->tiles, " "), puzzle->target)
                          : std::string(puzzle.error().reason.name));
  }
  return fmt::format("{}", fmt::join(read, ", "));
}

TEST(PuzzleLists, TakeTheUsualWaysOfMarkingATarget) {
  for (const char* line : {"4,5,6:26",
                           "4 5 6 = 26",
                           "4 5 6 -> 26",
                           "4 5 6 => 26",
                           "4 5 6 → 26",
                           "4 5 6 target 26",
                           "4 5 6 (26)",
                           "4 5 6 (target: 26)",
                           "26: 4 5 6",
                           "26 = 4, 5, 6",
                           "26 from 4 5 6",
                           "Make 26 using 4, 5 and 6",
                           "Use 4 5 6 to make 26",
                           "Target: 26, Numbers: 4 5 6",
                           "tiles=4,5,6 target=26",
                           "[4, 5, 6], 26",
                           "26 [4, 5, 6]",
                           "26,\"[4, 5, 6]\"",
                           "26\t[4 5 6]",
                           "\"[4, 5, 6]\";26",
                           "(4, 5, 6) 26",
                           R"({"tiles": [4, 5, 6], "target": 26})",
                           R"({"target":26,"tiles":[4,5,6]})",
                           "4 5 6 26"}) {
    EXPECT_EQ(Listed(line), "4 5 6=26") << line;
  }
  EXPECT_EQ(Listed("25 50 = 1,250\n25,100:125\n125: 25,100\n26 4 5 = 6"),
            "25 50=1250, 25 100=125, 25 100=125, 26 4 5=6");
}

TEST(PuzzleLists, IgnoreLabelsAndComments) {
  for (const char* text :
       {"# Week 3: hit the target\n4 5 6 26", "4 5 6 26 # easy", "4 5 6 26 // easy", "1. 4 5 6 26",
        "12) 4 5 6 = 26", "b) 4 5 6 26", "Q1: 4 5 6 26", "Round 2 - 26 from 4 5 6", "- 4 5 6 26",
        "• 4 5 6 26", "3: 4 5 6 = 26", "4 5 6 = 26 (quite hard)", "----\n4 5 6 26"}) {
    EXPECT_EQ(Listed(text), "4 5 6=26") << text;
  }
  EXPECT_EQ(Listed("1: 25 50 75 100 3 6 952"), "25 50 75 100 3 6=952");
}

TEST(PuzzleLists, FollowAHeaderThatNamesTheColumns) {
  for (const char* text :
       {"target,n1,n2,n3\n26,4,5,6",
        "id,Tile 1,Tile 2,Tile 3,Tile 4,Target,Notes\r\n1,4,5,6,,26,\"hard, #2\"",
        "Target;Numbers\n26;4 5 6", "tiles,target\n\"4,5,6\",26", "tiles,target\n4,5,6,26",
        "Tiles,,,Target\n4,5,6,26", "target tiles\n26 4 5 6", "#\ttarget\ta\tb\tc\n7\t26\t4\t5\t6",
        "sep=;\nTarget;1;2;3\n26;4;5;6", "| Tiles | Target |\n|---|---|\n| 4 5 6 | 26 |"}) {
    EXPECT_EQ(Listed(text), "4 5 6=26") << text;
  }
  EXPECT_EQ(Listed("a,b,c,target\n4,5,6,\n4,5,6,26,7\n4,5,6,\"1,500\""),
            "BAD_REQUEST, BAD_REQUEST, 4 5 6=1500");
  EXPECT_EQ(Listed("Reach the target with a pencil\n4 5 6 26\n1 2 3 target 4"),
            "BAD_REQUEST, 4 5 6=26, 1 2 3=4");
}

TEST(PuzzleLists, RefuseALineThatMayWellMeanSomethingElse) {
  for (const char* line :
       {"952 25 50 75 100 3 6", "952,3,6,25,50,75,100", "68 3 7 6 6 11 2", "100 3 7 6 6 11 2",
        "26 4 5 6", "25 50 75 100 3 6", "3,6,25,50,75,100,", "3: 4 5 6 26", "25 50 75 1,500"}) {
    EXPECT_EQ(Listed(line), "AMBIGUOUS") << line;
  }
  EXPECT_EQ(Listed("1,2,3,4,5,6,100\n3,6,25,50,75,100\n4,5,6,,,,\n4,5,6,26,,,"),
            "1 2 3 4 5 6=100, AMBIGUOUS, AMBIGUOUS, 4 5 6=26");
}

TEST(PuzzleLists, RefuseALineThatHasASpreadsheetsError) {
  for (const std::string header : {"", "a,b,c,d,target\n"}) {
    for (const char* line :
         {"#REF!,50,3,6,93", "25,50,9,#N/A,93", "25,50,3,6,#DIV/0!", "25,50,9,####,93",
          "####,50,3,6,93", "25,50,9,#¡VALOR!,93", "25,50,9,#n/a,93"})
      EXPECT_EQ(Listed(header + line), "BAD_REQUEST") << header << line;
  }
  EXPECT_EQ(Listed("25 50 9 #NV 93\n#4 5 9\n## Week 2\n4 5 6 26 #hard"), "BAD_REQUEST, 4 5 6=26");
}

TEST(PuzzleLists, RefuseOneNumberBesideACellOfSeveral) {
  for (const char* line :
       {"98,\"44, 19, 35\"", "98;44 19 35", "98\t44,19", "98,44 19 35", "7,98,\"[44, 19, 35]\"",
        "7,\"[44, 19, 35]\",98", "1\t4 5 6\t26", "1;4,5,6;26", "\"4 5 6\",26,3",
        "100\t50\t25\t1,250", "100;50;25;1 250", "1: 25 50 4 100"})
    EXPECT_EQ(Listed(line), "AMBIGUOUS") << line;
}

TEST(PuzzleLists, SkipATitleOnlyAboveAHeader) {
  EXPECT_EQ(Listed("Monday starters,,\nYear 7,,\n\na,b,target\n4,5,9"), "4 5=9");
  EXPECT_EQ(Listed("Monday starters\n4 5 9\nTuesday\na,b,target\n4,5,20"),
            "BAD_REQUEST, 4 5=9, BAD_REQUEST, 4 5=20");
  for (const std::string bad : {"4,#N/A,9", "4 5 x6 = 26", "4 5 O 9"})
    EXPECT_EQ(Listed(bad + "\na,b,target\n4,5,20"), "BAD_REQUEST, 4 5=20") << bad;
}

TEST(PuzzleLists, RefuseAWorkbookOnce) {
  std::istringstream input("PK\x03\x04\n1\n2\n");
  EXPECT_THAT(ReadOwnPuzzles(input).error().message, testing::HasSubstr("paste"));
  EXPECT_EQ(Listed("PK\x03\x04\n1\n2\n"), "BAD_REQUEST");
}

TEST(PuzzleLists, StillReadPlainLinesWithTheTargetLast) {
  EXPECT_EQ(
      Listed("100 4 25\n3 7 6 6 11 2 68\n25 50 75 100 3 6 10\n999 1000 998\n[25,50,75,100,3] "
             "6\n2,3,6,"),
      "100 4=25, 3 7 6 6 11 2=68, 25 50 75 100 3 6=10, 999 1000=998, 25 50 75 100 3=6, AMBIGUOUS");
  EXPECT_EQ(Listed("2,3,6,\n2,4,8,"), "2 3=6, 2 4=8");
}

}  // namespace
}  // namespace parlour::countdown
