// `parlour solve`, `check` and `sweep`, run as a script would run them.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

struct RunResult {
  int status = 0;
  std::string out;
  std::string err;

  std::vector<nlohmann::json> Objects() const {
    std::vector<nlohmann::json> objects;
    std::istringstream lines(out);
    for (std::string line; std::getline(lines, line);)
      objects.push_back(nlohmann::json::parse(line));
    return objects;
  }
};

// Every run also shows that the command leaves nothing in the home folder.
RunResult RunParlour(const Words& arguments, const std::string& input = "") {
  const TempFolder home;
  const TempFolder files;
  std::ofstream(files.path() / "in") << input;
  Words command = {"sh", "-c", R"(exec "$@" 2>"$0")", files.path() / "err", Program("parlour")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Process process(
      {.command = command, .environment = home.AsHome(), .input_file = files.path() / "in"});
  const int status = process.Wait();
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
  std::ifstream err(files.path() / "err");
  return {status, process.output(), {std::istreambuf_iterator<char>(err), {}}};
}

TEST(PuzzlesCommand, PrintsLinesThatSolveReadsAndRepeatsASeed) {
  for (const std::string level : {"1", "5", "10"}) {
    const Words asked = {"puzzles", "--level", level, "--count", "7", "--seed", "3"};
    const std::string lines = RunParlour(asked).out;
    EXPECT_EQ(lines, RunParlour(asked).out);
    const auto solved = RunParlour({"solve", "--batch", "--all", "--json"}, lines).Objects();
    ASSERT_EQ(solved.size(), 7);
    for (const nlohmann::json& one : solved) {
      EXPECT_EQ(one["distance"], 0);
      EXPECT_EQ(one["way_count"], one["ways"].size());
      EXPECT_EQ(one["ways"][0]["expression"], one["expression"]);
    }
  }
  const auto objects = RunParlour({"puzzles", "--level", "1", "--json"}).Objects();
  EXPECT_EQ(objects.at(9).size(), 2);
  EXPECT_EQ(objects.at(9)["tiles"].size(), 3);
  EXPECT_EQ(RunParlour({"puzzles", "--level", "0"}).status, 2);
}

RunResult CheckTyped(const std::string& answer) {
  return RunParlour({"check", "--tiles", "3,7,6,6,11,2", "--target", "68", "--", answer});
}

TEST(SolveCommand, GivesAnExpressionThatCheckAccepts) {
  const RunResult run =
      RunParlour({"--json", "solve", "--target", "952", "25", "50", "75", "100", "3", "6"});
  EXPECT_EQ(run.status, 0);
  const auto best = run.Objects().at(0);
  EXPECT_EQ(best["distance"], 0);
  EXPECT_EQ(best["value"], 952);
  EXPECT_EQ(best["tiles_used"], 6);
  EXPECT_EQ(best["steps"].size(), 5);
  const RunResult check = RunParlour(
      {"check", "--json", "--rules", "tv", "--tiles", "25,50,75,100,3,6", best["expression"]});
  EXPECT_EQ(check.Objects().at(0)["value"], 952);
}

TEST(SolveCommand, TellsAPersonHowNearItCameAndTheSteps) {
  EXPECT_EQ(RunParlour({"solve", "100,4", "--target", "26"}).out,
            "100 ÷ 4 = 25 (1 away, 2 tiles)\n  100 ÷ 4 = 25\n");
}

TEST(PuzzleCommands, WrongUsageAndNumbersPastTheLimitsExitWith2) {
  for (const Words& words : std::vector<Words>{{"solve"},
                                               {"solve", "1", "2"},
                                               {"solve", "--target", "5"},
                                               {"solve", "--target", "5", "1,2,3,4,5,6,7"},
                                               {"solve", "--target", "5", "1001"},
                                               {"solve", "--target", "5", "0"},
                                               {"solve", "--target", "5", "-3"},
                                               {"solve", "--target", "5", "two"},
                                               {"solve", "--target", "1000001", "1"},
                                               {"solve", "--target", "99999999999999999999", "1"},
                                               {"solve", "--batch", "1"},
                                               {"check", "1"},
                                               {"check", "--tiles", "1001", "1001"},
                                               {"check", "--tiles", "", "1"},
                                               {"check", "--tiles", "1", "--target", "0", "1"},
                                               {"check", "--tiles", "1", "--rules", "chess", "1"},
                                               {"sweep", "1"},
                                               {"trick", "--json"}}) {
    const RunResult run = RunParlour(words);
    EXPECT_EQ(run.status, 2) << testing::PrintToString(words);
    EXPECT_EQ(run.out, "");
    EXPECT_NE(run.err, "");
  }
}

TEST(PuzzleCommands, FailIfTheirOutputIsLost) {
  Process solve({.command = {"sh", "-c", R"(exec "$0" solve --target 3 1 2 >/dev/full)",
                             Program("parlour")}});
  EXPECT_EQ(solve.Wait(), 1);
}

TEST(SolveBatch, GivenAFileNameSaysHowToPassTheFile) {
  const RunResult run = RunParlour({"solve", "--batch", "monday.txt"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, testing::HasSubstr("parlour solve --batch < FILE"));
}

TEST(SolveBatch, ReadsLinesHoweverTheyWereSaved) {
  const std::string clean = "100 4 25\n\n100 4 96\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) utf16 += {letter, '\0'};
  for (const std::string& input : Words{
           clean, utf16, "\uFEFF100,4,25\r\n\r\n100\t4\t96", "100; 4; 25\r,,\r 100,4 96 \r",
           "\"100\",\"4\",\"25\"\n \n[100.0, 4.00] 96\n", "１００\u300004\u00A025\n\n100|4|96\n"}) {
    const RunResult run = RunParlour({"solve", "--batch"}, input);
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(run.out,
              "25 from 100 4: 100 ÷ 4 = 25 (exact, 2 tiles)\n"
              "96 from 100 4: 100 - 4 = 96 (exact, 2 tiles)\n");
  }
}

TEST(SolveBatch, ReadsAMarkedTargetAndNamesTheCureForADoubtfulLine) {
  const RunResult run =
      RunParlour({"solve", "--batch", "--json"}, "4,5,6:26\n952 25 50 75 100 3 6\n");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.Objects().at(0)["value"], 26);
  EXPECT_EQ(run.Objects().at(1)["reason"], "AMBIGUOUS");
  EXPECT_EQ(run.err,
            "Bad puzzle on line 2: Is 952 the target? If so, write 25 50 75 100 3 6 = 952. If not, "
            "write 952 25 50 75 100 3 = 6.\n");
}

TEST(SolveBatch, TakesACommaForThousandsOnlyInsideQuotes) {
  const auto objects =
      RunParlour({"solve", "--batch", "--json"}, "3,\"1,500\"\n3,1,500\n\"3,1\",500\n").Objects();
  EXPECT_EQ(objects.at(0)["target"], 1500);
  EXPECT_EQ(objects.at(1)["tiles"].dump(), "[3,1]");
  EXPECT_EQ(objects.at(2)["tiles"].dump(), "[3,1]");
}

TEST(SolveBatch, ReportsEachBadLineInItsPlaceAndSolvesTheRest) {
  const Words bad = {"some tiles",
                     "7",
                     "1 2 3 4 5 6 7 8",
                     "2 3 1,050",
                     "2 3 1.000",
                     "2 \x1B[2J\xFF 6",
                     "2 3 99999999999999999999",
                     std::string(1'000'000, '1')};
  std::string input = "\n";
  for (const std::string& line : bad) input += line + "\n2 3 6\n";
  const RunResult run = RunParlour({"solve", "--batch", "--json"}, input);
  EXPECT_EQ(run.status, 1);
  const auto objects = run.Objects();
  ASSERT_EQ(objects.size(), 2 * bad.size());
  for (std::size_t at = 0; at < objects.size(); at += 2) {
    EXPECT_EQ(objects[at]["line"], at + 2);
    EXPECT_THAT(run.err, testing::HasSubstr(fmt::format(
                             "line {}: {}\n", at + 2, objects[at].at("error").get<std::string>())));
    EXPECT_THAT(objects[at]["reason"], testing::AnyOf("BAD_REQUEST", "TOO_LONG"));
    EXPECT_EQ(objects[at + 1]["value"], 6);
  }
  EXPECT_THAT(run.err, testing::Not(testing::HasSubstr("\x1B")));
}

TEST(SolveBatch, AnswersALineBeforeTheNextComesAndNeverWrapsJson) {
  Process batch({.command = {Program("parlour"), "solve", "--batch", "--json"}, .terminal = true});
  batch.Type("25 50 75 100 3 6 952");
  EXPECT_EQ(nlohmann::json::parse("{" + batch.LineAfter("{"))["value"], 952);
  batch.CloseInput();
  EXPECT_EQ(batch.Wait(), 0);
}

TEST(CheckCommand, MeetsEveryRecordedCase) {
  std::ifstream cases(PARLOUR_SOURCE_DIR "/tests/fixtures/answers.jsonl");
  ASSERT_TRUE(cases);
  for (std::string line; std::getline(cases, line);) {
    const auto row = nlohmann::json::parse(line);
    const RunResult run =
        RunParlour({"check", "--json", "--rules", row["rules"], "--tiles", row["tiles"].dump(),
                    "--target", row["target"].dump(), "--", row["answer"]});
    const bool valid = row.contains("value");
    const char* field = valid ? "value" : "reason";
    EXPECT_EQ(run.status, valid ? 0 : 1) << line;
    EXPECT_EQ(run.Objects().at(0)["valid"], valid) << line;
    EXPECT_EQ(run.Objects().at(0)[field], row[field]) << line;
  }
}

TEST(CheckCommand, AcceptsAnAnswerThatMissesTheTarget) {
  const RunResult run = CheckTyped("[6] x [11]");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out, "Valid: 6 × 11 = 66 (2 away)\n");
}

TEST(CheckCommand, PointsAtTheFaultInColumns) {
  EXPECT_EQ(CheckTyped("６＋７÷２").out,
            "Not valid. 7 ÷ 2 does not divide exactly.\n"
            "  ６＋７÷２\n"
            "      ^^^^^\n");
}

TEST(CheckCommand, ReadsWorkingFromStandardInput) {
  const Words check = {"check", "--tiles", "3 7 6 6 11 2"};
  EXPECT_EQ(RunParlour(check, "\uFEFF6 x 11 = 66\r\n66 + 2 = 68\r\n").out,
            "Valid: 6 × 11 + 2 = 68\n");
  EXPECT_EQ(RunParlour(check, "6 \xD7 11 \x96 2").out, "Valid: 6 × 11 - 2 = 64\n");
  EXPECT_THAT(RunParlour(check, "6 x 11 = 66\r\n66 + 2 = 69\r\n69 + 3\r\n").out,
              testing::EndsWith("not 69.\n  66 + 2 = 69\n           ^^\n"));
}

TEST(CheckCommand, RefusesEndlessInput) {
  Process check({.command = {Program("parlour"), "check", "--tiles", "1", "--json"},
                 .input_file = "/dev/zero"});
  check.Expect("TOO_LONG");
  EXPECT_EQ(check.Wait(), 1);
}

TEST(SweepCommand, GivesThePublishedCounts) {
  const auto sweep = RunParlour({"sweep", "--json"}).Objects().at(0);
  EXPECT_EQ(sweep["selections"], 13'243);
  EXPECT_EQ(sweep["solvable"], 10'871'986);
  EXPECT_EQ(sweep["tv"]["solvable"], 10'858'746);
  std::vector<int> by_large;
  for (const auto& row : sweep["tv"]["by_large"]) by_large.push_back(row["solvable"]);
  EXPECT_THAT(by_large, testing::ElementsAre(1'963'726, 4'966'076, 3'192'103, 693'131, 43'710));
  EXPECT_EQ(sweep["reach_every_target"], 1'226);
  EXPECT_EQ(sweep["reach_no_target"].dump(), "[[1,1,2,2,3,3]]");
  EXPECT_EQ(sweep["hardest"][0], nlohmann::json({{"target", 947}, {"selections", 9'017}}));
}

TEST(SweepCommand, ShowsAPersonTheShares) {
  EXPECT_THAT(RunParlour({"sweep"}).out,
              testing::ContainsRegex("All +13243 +11905457 +10858746 +91.21%"));
}

}  // namespace
}  // namespace parlour::test
