#include "common/games/countdown/answer.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/crypto/random.h"
#include "common/text/text.h"

namespace parlour::countdown {
namespace {

const std::vector<int> kHand{3, 7, 6, 6, 11, 2};

// The value, or the name of the reason.
std::string Verdict(std::string_view text, const std::vector<int>& tiles = kHand,
                    Rules rules = Rules::kCards) {
  const auto answer = ReadAnswer(text, tiles, rules);
  if (!answer) return std::string(answer.error().refusal.reason.name);
  const auto value = Evaluate(answer->expression, rules);
  EXPECT_TRUE(value && *value == answer->value) << text;
  return std::to_string(answer->value);
}

std::string FaultText(std::string_view text, const std::vector<int>& tiles = kHand,
                      Rules rules = Rules::kCards) {
  const auto answer = ReadAnswer(text, tiles, rules);
  if (answer) return "accepted";
  const Fault& fault = answer.error();
  return fmt::format("{}..{} {}", fault.begin, fault.end, fault.refusal.message);
}

TEST(Answer, MeetsEveryRecordedCase) {
  std::ifstream cases(PARLOUR_SOURCE_DIR "/tests/fixtures/answers.jsonl");
  int count = 0;
  for (std::string line; std::getline(cases, line); ++count) {
    const auto row = nlohmann::json::parse(line);
    EXPECT_EQ(Verdict(row["answer"].get<std::string>(), row["tiles"].get<std::vector<int>>(),
                      row["rules"] == "tv" ? Rules::kTv : Rules::kCards),
              row.contains("value") ? row["value"].dump() : row["reason"].get<std::string>())
        << line;
  }
  EXPECT_GE(count, 57);
}

TEST(Answer, MayBePastedFromAnywhere) {
  for (const char* text :
       {"\uFEFF6\u00A0×\u200911\u3000+ 2\r\n", "6 ✖\uFE0F 11 ➕ 2", "（６ｘ１１）＋２＝６８。",
        "6⋅11 + 2.", "6(11)+2", "(6)11+2", "7×11—3‐6", "06*11+2", "6 * 11 +\n2\n= 68"}) {
    EXPECT_EQ(Verdict(text), "68") << text;
  }
}

TEST(Answer, MayHaveTheDigitsOfAnyScript) {
  for (const char* text : {"٦×١١+٢", "۶×۱۱+۲", "६×११+२", "٦×١١=٦٦، ٦٦+٢=٦٨"})
    EXPECT_EQ(Verdict(text), "68") << text;
}

TEST(Answer, MayBeWorkedInStepsOrChains) {
  for (const char* text : {"6*11\n66+2", "66 = 6*11; 68 = 66+2;", "6*11=66,\r\n\r\n2+66=68",
                           "6*11=66. 66+2=68.", "6*11=66+2", "68 = 6*11 = 66+2", "6*11=(66+2)=68",
                           "6*11=66; 66+2=68; 68", "7+3=10; 6*11=66+2=68", "68 = 6*11+2 = 68"}) {
    EXPECT_EQ(Verdict(text), "68") << text;
  }
}

TEST(Answer, MayBeWrittenAsAClubWritesIt) {
  for (const char* text :
       {"(100+3)x(9-1)-75/25", "(100 + 3) X (9 – 1) — 75 ÷ 25", "(100+3)·(9−1)−75:25",
        "[100+3]{9-1}-[75 : 25]", "{[(100+3)](9-1)} - (75÷25)", "821=(100+3)(9-1)-75/25.",
        "（１００＋３）×（９－１）－７５／２５＝８２１",
        "100+3=103, 9-1=8, 103x8=824, 75/25=3, 824-3=821.",
        "100 + 3 = 103\n9 - 1 = 8\n\n103 x 8 = 824\n75 / 25 = 3\n824 - 3 = 821\n",
        "9-1=8; 75/25=3; 100+3=103x8=824-3=821", "100+3 = 103(9-1) = 824 - 75/25 = 821",
        "(100+3)x(9-1) = 103x8 = 824; 824 - (75/25) = 821", "100x9=900-75=825-3=822-1=821"}) {
    EXPECT_EQ(Verdict(text, {100, 75, 25, 9, 3, 1}, Rules::kTv), "821") << text;
  }
}

TEST(Answer, MayMarkThousandsWithCommas) {
  const std::vector tiles{100, 75, 50, 25, 9, 3};
  EXPECT_EQ(Verdict("100x75=7,500, 7,500/25=300", tiles), "300");
  EXPECT_EQ(Verdict("100x75x50x9=3,375,000; 3375000/25=135,000", tiles), "135000");
  EXPECT_EQ(Verdict("100x75=75,00", tiles), "SYNTAX");
}

TEST(Answer, IsRefusedForEachReasonWhereverTheFaultHides) {
  const std::map<std::string, std::vector<std::string>> refused = {
      {"SYNTAX",
       {"100 x 9 +", "100 x x 9", "9^3", "2.5 x 100", "-1 + 100", "√9", "{9+1)", "75 25"}},
      {"AMBIGUOUS", {"100 ÷ 25(3+1)", "75:3[9+1]", "9+1=10; 100/10(3)"}},
      {"TILE_NOT_AVAILABLE", {"50 x 9", "100 + 100", "31 x 9", "9x3=27; 27+9", "9x3=27x3=81"}},
      {"INEXACT_DIVISION", {"100/3x9", "25/75", "9x3=27; 100/27", "100+1=101/25=4"}},
      {"DIVISION_BY_ZERO", {"9/(100-75-25)", "75/25=3; 3-3=0; 9:0", "1÷(75-25x3)"}},
      {"WRONG_ARITHMETIC",
       {"75x9=665", "100+3x9=927", "676=75x9", "75x9=665+1=666", "9x3=28, 28+1=29"}},
      {"TOO_LONG", {std::string(1001, '1'), std::string(40, '['), "9" + std::string(1000, '\n')}}};
  const std::vector tiles{100, 75, 25, 9, 3, 1};
  for (const auto& [why, texts] : refused) {
    for (const std::string& text : texts) EXPECT_EQ(Verdict(text, tiles), why) << text;
  }
}

TEST(Answer, MayPassThroughZeroOrLessOnlyWithCards) {
  const std::vector tiles{100, 75, 25, 9, 3, 1};
  for (const auto& [text, value] : {std::pair{"3-9+100", "94"},
                                    {"100-75-25+9", "9"},
                                    {"(1-3)x(25-75)", "100"},
                                    {"1-9=-8; 100+3", "103"}}) {
    EXPECT_EQ(Verdict(text, tiles, Rules::kCards), value);
    EXPECT_EQ(Verdict(text, tiles, Rules::kTv), "NOT_POSITIVE") << text;
  }
}

TEST(Answer, MayBeSimplifiedAcrossEqualsSigns) {
  EXPECT_EQ(Verdict("6*11+2 = 66+2 = 68"), "68");
  EXPECT_EQ(Verdict("(7+3)*(6+2) = 10*8 = 80 + 11 = 91"), "91");
}

TEST(Answer, GainsNothingFromASimplification) {
  EXPECT_EQ(Verdict("6*11 = 33*2; 33+2"), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(Verdict("68 = 68"), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(Verdict("6*11 = 60+8 = 68"), "TILE_NOT_AVAILABLE");
}

TEST(Answer, MayUseAResultAndATileOfTheSameValue) {
  EXPECT_EQ(Verdict("2*3=6; 6+7=13; 6*6=36; 36+13"), "49");
  EXPECT_EQ(Verdict("2*3=6; 6*6*6*6"), "TILE_NOT_AVAILABLE");
}

TEST(Answer, MayCarryNegativeResultsWithCards) {
  EXPECT_EQ(Verdict("2-7=-5; 3-11=−8; -5*(-8)=40"), "40");
  EXPECT_EQ(Verdict("2-7=-5+11=6"), "6");
  EXPECT_EQ(Verdict("2-7=-5; -3+11"), "SYNTAX");
  EXPECT_EQ(Verdict("2-7=-5+11=6", kHand, Rules::kTv), "NOT_POSITIVE");
}

TEST(Answer, FoldsItsStepsIntoOneExpression) {
  const auto answer = ReadAnswer("100+6=106x3=318x75=23,850-50=23,800/25",
                                 std::vector{25, 50, 75, 100, 3, 6}, Rules::kTv);
  ASSERT_TRUE(answer);
  EXPECT_EQ(ToString(answer->expression), "((100 + 6) × 3 × 75 - 50) ÷ 25");
}

TEST(Answer, IsAmbiguousOnlyWhenAProductTouchesADivisor) {
  EXPECT_EQ(Verdict("6/(2)(3)"), "AMBIGUOUS");
  EXPECT_EQ(Verdict("6/(2)3"), "AMBIGUOUS");
  EXPECT_EQ(Verdict("6/2*3(7)"), "63");
  EXPECT_EQ(Verdict("6/(2(3))"), "1");
}

TEST(Answer, IsNeverGuessedAt) {
  for (const char* text : {"3²", "½*6", "6,2*11", "6*-2", "-(3-11)", "+6", "()", "=", "6*11=", ";",
                           "6\u200B6", "6\x1B[0m", "6\xFF", "6*11; +2", "(6; 2)", ".6"}) {
    EXPECT_EQ(Verdict(text), "SYNTAX") << text;
  }
}

TEST(Answer, HasAnIllegalStepReportedBeforeAWrongClaim) {
  EXPECT_EQ(Verdict("6*11=67; 67+9=76"), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(Verdict("6*11=67; 7/2=3"), "INEXACT_DIVISION");
  EXPECT_EQ(Verdict("6*11=67; 66+2=68"), "WRONG_ARITHMETIC");
  EXPECT_EQ(Verdict("69 = 6*11+2"), "WRONG_ARITHMETIC");
  EXPECT_EQ(Verdict("6*11=67+2=69"), "WRONG_ARITHMETIC");
}

TEST(Answer, MayReachItsLimitsButNotPassThem) {
  EXPECT_EQ(Verdict(std::string(32, '(') + "6" + std::string(32, ')')), "6");
  EXPECT_EQ(Verdict(std::string(33, '(') + "6" + std::string(33, ')')), "TOO_LONG");
  EXPECT_EQ(Verdict("6" + std::string(999, ' ')), "6");
  EXPECT_EQ(Verdict("6" + std::string(1000, ' ')), "TOO_LONG");
  EXPECT_EQ(Verdict("6*11=" + std::string(900, '9')), "WRONG_ARITHMETIC");
  EXPECT_EQ(Verdict("1000*1000*1000*1000*1000*1000", std::vector(6, 1000)), "1000000000000000000");
}

TEST(Fault, NamesTheIllegalStepAndPointsAtItInCharacters) {
  EXPECT_EQ(FaultText("50 × (25 − 6 + 3 ÷ 75)", {25, 50, 75, 100, 3, 6}, Rules::kTv),
            "15..21 3 ÷ 75 does not divide exactly.");
  EXPECT_EQ(FaultText("6-6=0; 11/0"), "7..11 Step 2: 11 ÷ 0 divides by zero.");
  EXPECT_EQ(FaultText("(3-6)+11", kHand, Rules::kTv),
            "1..4 3 - 6 makes -3, and every step must be positive.");
}

TEST(Fault, SaysWhatAWrongClaimReallyMakes) {
  EXPECT_EQ(FaultText("(75 − 7) × (8 − 2) − 5 = 409", {75, 7, 8, 2, 5, 1}),
            "25..28 Check (75 - 7) × (8 - 2) - 5: that makes 403, not 409.");
  EXPECT_EQ(FaultText("6*11=67; 67+2=70"), "5..7 Step 1: Check 6 × 11: that makes 66, not 67.");
}

TEST(Fault, CountsTheTiles) {
  EXPECT_EQ(FaultText("6*6", {6, 2}), "2..3 Only one 6 was dealt, and you used two.");
  EXPECT_EQ(FaultText("6*6*6*6"), "4..5 Only two 6s were dealt, and you used four.");
  EXPECT_EQ(FaultText("66+2"), "0..2 No 66 was dealt.");
  EXPECT_EQ(FaultText("3+7=10; 10*10"), "11..13 Step 2: Only one 10 was made, and you used two.");
}

TEST(Fault, SaysWhereTheTextCannotBeRead) {
  EXPECT_EQ(FaultText("6×"), "1..2 The \"×\" at character 2 needs a number after it.");
  EXPECT_EQ(FaultText("2+(6*11"), "2..3 The \"(\" at character 3 is never closed.");
  EXPECT_EQ(FaultText("2^3"),
            "1..2 The \"^\" at character 2 cannot be read. Powers are not allowed.");
}

TEST(Answer, OfAnyTextIsLegalOrGetsACleanSentence) {
  const std::vector<std::string> numbers{
      "2", "3", "6", "7", "11", "66", "-4", "(6", "3)", "0", "", "1,000", "9223372036854775807"};
  const std::vector<std::string> signs{"+", "-", "×", "/", "=", "=", "; ", "\n", "(", ")", "."};
  Random random(1);
  int accepted = 0;
  for (int trial = 0; trial < 50000; ++trial) {
    std::string text = random.Pick(numbers);
    for (auto left = random.Below(7); left > 0; --left) {
      text += random.Below(30) == 0 ? random.Bytes(2) : random.Pick(signs);
      text += random.Pick(numbers);
    }
    const auto answer = ReadAnswer(text, kHand, Rules::kCards);
    if (answer) {
      ++accepted;
      ASSERT_EQ(Verdict(ToString(answer->expression)), std::to_string(answer->value)) << text;
    } else {
      const Fault& fault = answer.error();
      ASSERT_EQ(CleanLine(fault.refusal.message), fault.refusal.message) << text;
      ASSERT_TRUE(fault.begin <= fault.end && fault.end <= CountCharacters(text)) << text;
    }
  }
  EXPECT_GT(accepted, 2000);
}

}  // namespace
}  // namespace parlour::countdown
