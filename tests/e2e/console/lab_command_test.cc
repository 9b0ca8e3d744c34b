// `parlour lab`, run as a student or a script would run it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {
namespace {

// The flags are split at spaces.
Launch LabLaunch(const std::string& flags) {
  Launch launch{.command = {Program("parlour"), "lab"}};
  std::istringstream words(flags);
  for (std::string word; words >> word;) launch.command.push_back(word);
  return launch;
}

std::string LabOutput(const std::string& flags, int status = 0) {
  Process lab(LabLaunch(flags));
  EXPECT_EQ(lab.Wait(), status) << flags << '\n' << lab.output();
  return lab.output();
}

std::vector<nlohmann::json> LabObjects(const std::string& flags) {
  std::vector<nlohmann::json> objects;
  std::istringstream lines(LabOutput("--json " + flags));
  for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
  return objects;
}

std::string LabFile(const std::string& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Lab, ComparesSequentialAndRandomOnAThousandLocks) {
  const auto objects = LabObjects("--seed 1");
  ASSERT_EQ(objects.size(), 2);
  EXPECT_EQ(objects[0]["strategy"], "sequential");
  EXPECT_EQ(objects[0]["locks"], 1000);
  EXPECT_EQ(objects[0]["expected"], 5000.5);
  EXPECT_NEAR(objects[0]["mean"].get<double>(), 5000.5, 4 * 91);
  EXPECT_EQ(objects[1]["strategy"], "random");
  EXPECT_NEAR(objects[1]["mean"].get<double>(), 10000, 4 * 316);
}

TEST(Lab, GivesThePublishedTotalsOverAllLocks) {
  const auto objects = LabObjects("--symbols 6 --locks all --strategy Knuth,consistent");
  ASSERT_EQ(objects.size(), 2);
  EXPECT_EQ(objects[0]["locks"], 1296);
  EXPECT_EQ(objects[0]["total"], 5801);
  EXPECT_EQ(objects[0]["max"], 5);
  EXPECT_EQ(objects[0]["median"], 5);
  EXPECT_EQ(objects[1]["total"], 7471);
}

TEST(Lab, OpensWithTheFirstGuessThatItIsGiven) {
  const TempFolder folder;
  const std::string csv = folder.path() / "counts.csv";
  LabOutput("--symbols 6 --locks all --strategy sequential,knuth --first-guess 0005 --csv " + csv);
  EXPECT_THAT(LabFile(csv), testing::HasSubstr("\nknuth,6,1\n"));
}

TEST(Lab, ShowsFiguresAHistogramAndGrowth) {
  const std::string output = LabOutput("--locks all --strategy sequential");
  EXPECT_THAT(output, testing::ContainsRegex("sequential +5,000.5 +5,000.5 +10,000 +5,000.5\n"));
  EXPECT_THAT(output, testing::ContainsRegex("7,000 +1,000 +1000.0 +#{32}\n"));
  EXPECT_THAT(output, testing::ContainsRegex("6 +1,000,000 +500,000.5\n"));
}

TEST(Lab, BoundsTheMeanWithPegs) {
  // One digit gives no clue but "shut", so the bound is met.
  EXPECT_THAT(LabOutput("--digits 1 --locks all --strategy knuth"),
              testing::ContainsRegex("knuth +5.5 +5.5 +10 +at least 5.5\n"));
  // (1 + 2 * 13 + 3 * 169 + 4 * 1113) / 1296
  EXPECT_THAT(LabOutput("--symbols 6 --strategy knuth"), testing::HasSubstr("at least 3.847\n"));
}

TEST(Lab, ThePrintedSeedRepeatsTheRun) {
  Process lab(LabLaunch("--digits 3"));
  const std::string advice = lab.LineAfter("--seed ");
  EXPECT_EQ(lab.Wait(), 0);
  const int seed = std::stoi(advice);
  EXPECT_EQ(LabOutput("--digits 3 --seed " + std::to_string(seed)), lab.output());
  EXPECT_NE(LabObjects("--digits 3 --seed 1")[1]["total"],
            LabObjects("--digits 3 --seed 2")[1]["total"]);
}

TEST(Lab, DrawsAProgressBarOnlyOnATerminal) {
  Launch launch = LabLaunch("--digits 2");
  launch.terminal = true;
  launch.environment["TERM"] = "xterm";
  Process lab(launch);
  lab.Expect("random [####################] 100%");
  EXPECT_EQ(lab.Wait(), 0);
  EXPECT_THAT(LabOutput("--digits 2"), testing::Not(testing::HasSubstr("%")));
}

TEST(Lab, ALongRunReportsItsProgressThroughAPipe) {
  Process(LabLaunch("--digits 6 --locks 3900 --strategy random")).Expect(" s\n");
}

TEST(Lab, WritesARowForEachLock) {
  const TempFolder folder;
  const std::string csv = folder.path() / "counts.csv";
  LabOutput("--digits 1 --symbols 3 --locks all --strategy sequential --csv " + csv);
  EXPECT_EQ(LabFile(csv),
            "strategy,lock,attempts\nsequential,1,1\nsequential,2,2\nsequential,3,3\n");
}

TEST(Lab, PlotsLabelledPanelsWithTheory) {
  const TempFolder folder;
  const std::string plot = folder.path() / "plot.svg";
  LabOutput("--symbols 6 --locks all --strategy random,knuth --plot " + plot);
  for (const char* part : {">1,296 locks of 4 digits, each 0 to 5<", ">random<", ">knuth<",
                           ">Share of locks<", ">Attempts to open a lock<", ">mean 4.476<",
                           ">theory, mean 1,296<", "<polyline", "</svg>"}) {
    EXPECT_THAT(LabFile(plot), testing::HasSubstr(part));
  }
}

TEST(Lab, RefusesARunTooLargeBeforeAnyStrategyRuns) {
  const TempFolder folder;
  const std::string csv = folder.path() / "counts.csv";
  std::ofstream(csv) << "kept";
  Launch launch = LabLaunch("--digits 7 --locks 1 --strategy sequential,knuth --csv " + csv);
  launch.terminal = true;
  launch.environment["TERM"] = "xterm";
  Process lab(launch);
  EXPECT_EQ(lab.Wait(), 1);
  EXPECT_THAT(lab.output(), testing::ContainsRegex("10,?000,?000"));
  EXPECT_EQ(lab.Count("sequential ["), 0);
  EXPECT_EQ(LabFile(csv), "kept");
}

TEST(Lab, RefusesARunWhoseTotalCouldOverflow) {
  EXPECT_THAT(LabOutput("--digits 7 --symbols 100 --locks 1000000 --strategy sequential", 1),
              testing::HasSubstr("could make 1e+20 attempts"));
}

TEST(Lab, ReportsAnUnwritableFileBeforeTheRun) {
  const TempFolder folder;
  const std::string path = folder.path();
  EXPECT_EQ(LabOutput("--csv " + path + "/no/a.csv", 1),
            path + "/no/a.csv cannot be written: No such file or directory.\n");
  EXPECT_EQ(LabOutput("--csv " + path, 1), path + " cannot be written: Is a directory.\n");
  LabOutput("--csv " + path + "/a.csv --plot " + path + "/no/a.svg", 1);
  EXPECT_TRUE(std::filesystem::is_empty(path));
}

TEST(Lab, StillShowsItsResultsIfTheDiskIsFull) {
  EXPECT_THAT(LabOutput("--digits 2 --csv /dev/full", 1),
              testing::AllOf(testing::HasSubstr("Median"), testing::HasSubstr("No space left")));
}

TEST(Lab, WrongUsageExitsWithTwo) {
  for (const char* flags :
       {"--digits 0", "--digits four", "--symbols 101", "--digits 11 --distinct", "--locks 0",
        "--locks some", "--seed -1", "--strategy luck", "--strategy ,", "--first-guess 0011",
        "--strategy knuth --first-guess 001", "--strategy knuth --distinct --first-guess 0011",
        "--plot /no/a.png", "--csv /no/a.svg --plot /no/./a.svg", "extra"}) {
    EXPECT_NE(LabOutput(flags, 2), "");
  }
}

}  // namespace
}  // namespace parlour::test
