// A teacher's sets, her last options, and the figures and sheets of a term.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/lists/csv.h"
#include "server/service/admin/forgetting.h"
#include "server/service/calendar.h"
#include "tests/unit/server/store/homework.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Sets : public testing::Test, public Homework {
 protected:
  Sets() : Homework(R"(Ada\nBob\nCy\nDi)") {}

  std::string Puzzles(const std::string& set, const std::string& viewer = "Teacher") {
    const auto found = Ask(&TeachingService::GetSet, As(viewer), set);
    if (!found) return ReasonOf(found);
    std::string text;
    for (const v1::SetPuzzle& puzzle : found->puzzles())
      text += fmt::format("{} at {}; ", puzzle.text(), puzzle.level());
    return text;
  }
};

TEST_F(Sets, ShowEachPuzzlesLevelAndEasiestSolution) {
  const std::string set = MakeSet(R"(countdown { puzzles { tiles: [3, 4, 9] target: 7 }
      puzzles { tiles: [4, 5, 6] target: 26 } puzzles { tiles: [25, 50, 75, 100, 3, 6] target: 952 }
      puzzles { tiles: [1, 2] target: 99 } puzzles { tiles: [3, 4, 9] target: 16 level: 2 } })");
  EXPECT_EQ(Puzzles(set),
            "3 4 9 = 7 at 1; 4 5 6 = 26 at 4; 25 50 75 100 3 6 = 952 at 9; 1 2 = 99 at 0; "
            "3 4 9 = 16 at 2; ");
  const auto found = Ask(&TeachingService::GetSet, As("Teacher"), set);
  EXPECT_EQ(found->puzzles(1).solution().countdown().best().steps(1), "30 - 4 = 26");
}

TEST_F(Sets, AreSharedOnlyWhileTwoRunAGroupTogether) {
  const std::string set = MakeSet();
  EXPECT_EQ(Puzzles(set, "Co"), "SET_NOT_FOUND");
  ASSERT_TRUE(AddCoOrganiser("Co"));
  EXPECT_EQ(Ask(&TeachingService::ListSets, As("Co"))->sets(0).owner().name(), "Teacher");
  EXPECT_EQ(Puzzles(set, "Co"), Puzzles(set));
  EXPECT_EQ(Ask(&TeachingService::ListSets, As("Ada"))->sets_size(), 0);
  ASSERT_TRUE(Change("remove_organiser: 'Co'"));
  EXPECT_EQ(Puzzles(set, "Co"), "SET_NOT_FOUND");
}

TEST_F(Sets, RefuseAChangeFromAnOldPageButNotARepeat) {
  const std::string set = MakeSet();
  const auto rename = [&](const std::string& title) {
    return ReasonOf(Ask(&TeachingService::UpdateSet, As("Teacher"),
                        set + "revision: 1 config { title: '" + title + "' countdown {} }"));
  };
  EXPECT_EQ(rename("Mine"), "OK");
  EXPECT_EQ(rename("Mine"), "OK");
  EXPECT_EQ(rename("Theirs"), "CHANGED_MEANWHILE");
}

TEST_F(Sets, RefuseWhatCannotBePlayed) {
  EXPECT_EQ(MakeSet("number {}"), "BAD_CONFIG");
  EXPECT_EQ(MakeSet("countdown { puzzles { target: 5 } }"), "BAD_CONFIG");
  EXPECT_EQ(MakeSet("lock { digits: 3 puzzles { digits: [1, 2] } }"), "BAD_CONFIG");
  EXPECT_EQ(MakeSet(kTwoSums, "Ada"), "NOT_ORGANISER");
}

TEST_F(Sets, GiveTheirMakerAKeyAndAreExportedAndErasedWithThem) {
  const auto made =
      Ask(&TeachingService::CreateSet, As("Parent"),
          "config { title: 'Rainy Sunday' lock { puzzles { digits: [9, 7, 5, 3] } } }");
  EXPECT_EQ(Redeem(made->key().code())->player().name(), "Parent");
  ASSERT_TRUE(Ask(&TeachingService::SaveProgram, As("Parent"),
                  "program { name: 'mine.py' text: 'print(\"marmalade\")' }"));
  const std::string exported = Text(*Ask(&AccountService::ExportPlayer, As("Parent")));
  EXPECT_THAT(exported, testing::AllOf(HasSubstr("Rainy Sunday"), HasSubstr("marmalade")));
  Close();
  EXPECT_THAT(Contents(database()), HasSubstr("Rainy Sunday"));
  EXPECT_THAT(Contents(database()), Not(HasSubstr("\x09\x07\x05\x03")));
  Reopen();
  ASSERT_TRUE(Ask(&AccountService::ForgetPlayer, As("Parent")));
  ASSERT_TRUE(FinishForgetting(service->context()));
  Close();
  EXPECT_THAT(Contents(database()),
              Not(testing::AnyOf(HasSubstr("Rainy"), HasSubstr("marmalade"))));
}

TEST_F(Sets, OfLocksArePlayedInOrderAndStaySecretUntilTheirRound) {
  const std::string set =
      MakeSet("lock { digits: 2 puzzles { digits: [0, 7] } puzzles { digits: [4, 2] } }");
  const std::string config =
      Text(Ask(&TeachingService::GetSet, As("Teacher"), set)->puzzle_set().config());
  ASSERT_TRUE(OpenLesson({"Ada"}, "preset: 'class'", config) && Start("Teacher"));
  EXPECT_THAT(Text(View("Ada").config().lock()), Not(HasSubstr("puzzles")));
  EXPECT_EQ(View("Ada").match_rounds(), 2);
  EXPECT_TRUE(Move("Ada", "lock { attempt { digits: [0, 7] } }")->lock().opened());
  ASSERT_TRUE(EndRound("Teacher"));
  EXPECT_TRUE(Move("Ada", "lock { attempt { digits: [4, 2] } }")->lock().opened());
  EXPECT_EQ(ReasonOf(Create("Teacher", "config { lock { puzzles { digits: [1, 2, 3, 4] } } }")),
            "BAD_CONFIG");
}

TEST_F(Sets, OfLocksAreReadAsSpreadsheetsSaveThem) {
  const auto read =
      Ask(&PuzzleService::ReadPuzzles, As("Teacher"),
          R"(preview: true lock { digits: 3 } file: '# Locks\r\n"042",\r\n1-2-3\r\n\r\n42')");
  EXPECT_EQ(Text(read->combinations(0)), "digits: [0, 4, 2]");
  EXPECT_EQ(read->combinations_size(), 2);
  EXPECT_EQ(read->lines(2).problem().message(), "This lock has 3 digits, and you gave 2.");
  const auto dealt =
      Ask(&PuzzleService::DealPuzzles, As("Teacher"), "count: 4 lock { digits: 2 symbols: 2 }");
  std::set<std::string> different;
  for (const v1::Combination& one : dealt->combinations()) different.insert(Text(one));
  EXPECT_EQ(different.size(), 4);
}

TEST_F(Sets, AGroupKeepsItsLastOptionsForEachGameWithoutTheirSecrets) {
  for (const char* config : {"countdown { seconds: 20 }", "lock { digits: 2 }",
                             "seed: 5 countdown { seconds: 90 puzzles { tiles: 4 target: 4 } }"})
    ASSERT_TRUE(Change(fmt::format("lesson {{ asked {{ config {{ {} }} }} }}", config)));
  Reopen();
  const v1::Group kept = Ask(&GroupService::ListGroups, As("Teacher"))->groups(0);
  ASSERT_EQ(kept.lessons_size(), 2);
  EXPECT_EQ(Text(kept.lessons(0).asked().config()), "countdown { seconds: 90 }");
  EXPECT_EQ(Ask(&GroupService::GetGroup, As("Ada"), group)->group().lessons_size(), 0);
}

TEST_F(Sets, ByDefaultNobodyIsShownLast) {
  ASSERT_TRUE(OpenLesson({"Ada", "Bob", "Cy", "Di"}));
  EXPECT_EQ(League("Di"), "Di 0");
  for (const char* winner : {"Ada", "Ada", "Ada", "Bob", "Bob", "Cy"})
    ASSERT_TRUE(PlayWonBy(winner));
  EXPECT_EQ(League("Di"), "Ada 30, Bob 20, Di 0");
  EXPECT_EQ(Ask(&GroupService::GetGroup, As("Di"), group)->group().members(2).rank(), 0);
  EXPECT_EQ(League("Bob"), "Ada 30, Bob 20");
  ASSERT_TRUE(PlayWonBy("Cy"));
  EXPECT_EQ(League("Di"), "Ada 30, Di 0");
  ASSERT_TRUE(Change("table_shown: TABLE_SHOWN_OWN"));
  EXPECT_EQ(League("Bob"), "Bob 20");
  ASSERT_TRUE(Change("table_shown: TABLE_SHOWN_ALL"));
  EXPECT_EQ(League("Bob"), League("Teacher"));
}

TEST_F(Sets, ATermShowsEachWeekAndTheOperatorThatAPupilAvoids) {
  std::string puzzles;
  for (int count = 0; count < 4; ++count) puzzles += "puzzles { tiles: [2, 6, 5, 1] target: 12 }";
  Assign(MakeSet("countdown {" + puzzles + "}"));
  for (int count = 0; count < 4; ++count) {
    ASSERT_TRUE(Answer("Ada", "6 + 5 + 1") && Answer("Bob", count < 3 ? "2 * 6" : "2 * 5"));
    if (count == 1) Reopen(std::chrono::days(7));
  }
  const auto report = Ask(&TeachingService::GetTermReport, As("Teacher"), group);
  EXPECT_EQ(report->whole_class().total().solved(), 7);
  ASSERT_EQ(report->members_size(), 4);
  EXPECT_EQ(Text(report->members(0).operators(0)), R"(symbol: "×" called_for: 4 avoided: true)");
  const v1::TermFigures& bob = report->members(1);
  EXPECT_FALSE(bob.operators(0).avoided());
  ASSERT_EQ(bob.weeks_size(), 2);
  EXPECT_EQ(bob.weeks(1).monday(), MondayOf(clock.UnixTime()));
  EXPECT_EQ(bob.weeks(1).solved(), 1);
  EXPECT_EQ(bob.weeks(1).mean_level(), 4);
  const auto own = Ask(&TeachingService::GetTermReport, As("Bob"), group);
  // He is not told which operator the puzzle that he missed called for.
  v1::TermFigures told = bob;
  told.mutable_operators(0)->set_called_for(3);
  told.mutable_operators(0)->set_used(3);
  EXPECT_EQ(bob.operators(0).called_for(), 4);
  EXPECT_EQ(Text(*own), "members { " + Text(told) + " }");
}

TEST_F(Sets, SheetsNameTheClassAndTheSetAndComeAsAGrid) {
  ASSERT_TRUE(OpenLesson({"Ada", "Bob"}, "", std::string("title: '=Sums' ") + kOnePuzzle) &&
              PlayWonBy("Ada"));
  const std::string lesson = ThisRoom();
  const std::string room_code = View("Teacher").code();
  Assign(MakeSet());
  ASSERT_TRUE(Answer("Bob", "4 * 5 + 6") && Answer("Bob", "3 + 4"));
  const auto csv = [&](const std::string& request) {
    return Ask(&ResultsService::GetMarkSheet, As("Teacher"), request)
        ->csv()
        .substr(kByteOrderMark.size());
  };
  EXPECT_THAT(csv(group), testing::AllOf(HasSubstr("points,class,set\r\n"),
                                         HasSubstr(",10,\"'7B\",\"'=Sums\"\r\n")));
  EXPECT_EQ(
      csv(group + "grid: true"),
      fmt::format("name,class,\"'{0} =Sums ({1} 1)\",\"'{0} Week 1 (homework)\",total,note\r\n"
                  "\"Ada\",\"'7B\",10,,10,\r\n\"Bob\",\"'7B\",0,20,20,\r\n"
                  "\"Cy\",\"'7B\",,,,absent\r\n\"Di\",\"'7B\",,,,absent\r\n",
                  LocalDate(clock.UnixTime()), room_code));
  EXPECT_THAT(csv(lesson + "grid: true"),
              HasSubstr("\"'=Sums 1\",total,note\r\n\"Ada\",\"'7B\",10,10,"));
}

TEST_F(Sets, APlayersCodeIsKeptWithinItsLimits) {
  const auto save = [&](const std::string& name, const std::string& text) {
    return ReasonOf(Ask(&TeachingService::SaveProgram, As("Ada"),
                        "program { name: '" + name + "' text: '" + text + "' }"));
  };
  for (int count = 0; count < 20; ++count) ASSERT_EQ(save(fmt::format("f{}.py", count), "1"), "OK");
  EXPECT_EQ(save("more.py", "1"), "TOO_LONG");
  EXPECT_EQ(save("f0.py", std::string(50'001, 'x')), "TOO_LONG");
  EXPECT_EQ(save("../f0.py", "1"), "BAD_NAME");
  EXPECT_EQ(save("f0.py", "2"), "OK");
  EXPECT_EQ(save("f1.py", ""), "OK");
  const auto kept = Ask(&TeachingService::ListPrograms, As("Ada"));
  EXPECT_EQ(kept->programs_size(), 19);
  EXPECT_EQ(kept->programs(0).text(), "2");
  EXPECT_EQ(Ask(&TeachingService::ListPrograms, As("Bob"))->programs_size(), 0);
}

}  // namespace
}  // namespace parlour::test
