// Homework and contests, over the real database.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/server/store/homework.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Assignments : public testing::Test, public Homework {
 protected:
  std::string Member(const std::string& name) { return "member: '" + IdOf(name) + "' "; }

  // Everything that the member can read of the current room and of their marks.
  std::string SeenBy(const std::string& name) {
    std::string seen = Text(View(name)) + Text(Results(name)) +
                       Text(*Ask(&ResultsService::GetMarkSheet, As(name), group)) +
                       Text(*Ask(&AccountService::ExportPlayer, As(name)));
    for (const v1::Event& event : Events(name)) seen += Text(event);
    return seen;
  }

  // Tries each of the four combinations in turn, at the member's next locks. Returns those that
  // opened.
  std::string Crack(const std::string& name, int locks) {
    std::string opened;
    for (int lock = 0; lock < locks; ++lock) {
      if (lock % 100 == 0 && Begin(name) != "OK") break;
      int digit = 0;
      while (
          !Move(name, fmt::format("lock {{ attempt {{ digits: {} }} }}", digit))->lock().opened())
        ++digit;
      opened += std::to_string(digit);
    }
    return opened;
  }

  static constexpr const char* kContest =
      "contest_locks: 120 config { title: 'Bots' lock { digits: 1 symbols: 4 } }";
};

TEST_F(Assignments, GiveOneGoAtEachPuzzleAndItsSolutionAfterwards) {
  Assign(MakeSet());
  EXPECT_EQ(Results("Ada").puzzles_size(), 0);
  ASSERT_TRUE(Answer("Ada", "4 * 6"));
  EXPECT_EQ(View("Ada").round_result().countdown().best().value(), 26);
  EXPECT_EQ(Results("Ada").puzzles_size(), 1);
  ASSERT_TRUE(Answer("Ada", "3 + 4"));
  EXPECT_EQ(Begin("Ada"), "ALREADY_DONE");
  EXPECT_EQ(Grid(), "Ada 1=7 2=10; Bob; Cy; ");
  EXPECT_EQ(Grid("Bob"), "Bob; ");
  const auto listed = Ask(&TeachingService::ListAssignments, As("Teacher"), group)->assignments(0);
  EXPECT_EQ(std::pair(listed.finished(), listed.expected()), std::pair(1, 3));
  EXPECT_THAT(Text(listed), Not(HasSubstr("tiles")));
}

TEST_F(Assignments, StayOutOfTheLeagueAndTheListsOfRoomsAndMatches) {
  Assign(MakeSet());
  ASSERT_TRUE(Answer("Ada", "4 * 5 + 6"));
  ASSERT_EQ(Begin("Ada"), "OK");
  EXPECT_EQ(League(), "Ada 0, Bob 0, Cy 0");
  EXPECT_EQ(Ask(&GroupService::ListGroupMatches, As("Teacher"), group)->matches_size(), 0);
  EXPECT_EQ(Ask(&RoomService::ListRooms, As("Teacher"))->rooms_size(), 0);
}

TEST_F(Assignments, APuzzleThatIsPutAsideWaitsForDaysWithItsBoardAndItsClock) {
  Assign(MakeSet("lock { digits: 2 puzzles { digits: [4, 2] } }") + "config { clocks: true }");
  ASSERT_EQ(Begin("Ada"), "OK");
  const std::string first = room;
  const auto stream = Watch("Ada");
  ASSERT_TRUE(Move("Ada", "lock { attempt { digits: [2, 4] } }"));
  Wait(20);
  (*stream)->subscription.reset();
  Wait(3 * 24 * 3600);
  Reopen(std::chrono::hours(9));
  ASSERT_EQ(Begin("Ada"), "OK");
  EXPECT_EQ(room, first);
  EXPECT_EQ(Move("Ada", "lock { attempt { digits: [4, 2] } }")->lock().attempts(), 2);
  const auto results = Results("Teacher", "discuss: 1");
  EXPECT_LT(results.rows(0).marks(0).time_ms(), 30'000);
  EXPECT_EQ(results.answers().lock().locks(0).guesses(0).misplaced(), 2);
}

TEST_F(Assignments, LeavingGivesUpThePuzzle) {
  Assign(MakeSet());
  ASSERT_EQ(Begin("Ada"), "OK");
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(Grid("Ada"), "Ada 1=0; ");
}

TEST_F(Assignments, SolutionsCanWaitForTheDueTime) {
  Assign(MakeSet() + "solutions_after_due: true");
  ASSERT_TRUE(Answer("Ada", "4 * 6"));
  EXPECT_THAT(SeenBy("Ada"), Not(HasSubstr("30 - 4")));
  EXPECT_THAT(SeenBy("Ada"), HasSubstr("The solution comes after the due time."));
  Reopen(std::chrono::days(2));
  EXPECT_THAT(SeenBy("Ada"), HasSubstr("30 - 4"));
}

TEST_F(Assignments, AWithheldCombinationIsNowhereThatItsPlayerCanRead) {
  Assign(MakeSet("lock { symbols: 100 digits: 2 puzzles { digits: [87, 93] } }") +
         "solutions_after_due: true");
  ASSERT_EQ(Begin("Ada"), "OK");
  ASSERT_TRUE(Move("Ada", "lock { give_up {} }"));
  for (const char* form : {"87, 93", "87-93"}) EXPECT_THAT(SeenBy("Ada"), Not(HasSubstr(form)));
  EXPECT_EQ(Results().puzzles(0).text(), "87-93");
}

TEST_F(Assignments, LateWorkIsMarkedUntilItsTimeIsExtended) {
  Assign(MakeSet());
  ASSERT_TRUE(Answer("Ada", "4 * 5 + 6"));
  Reopen(std::chrono::days(2));
  ASSERT_TRUE(Answer("Ada", "3 + 4") && Answer("Bob", "4 * 5 + 6"));
  EXPECT_EQ(Grid(), "Ada 1=10 2=10late; Bob 1=10late; Cy; ");
  EXPECT_THAT(Results("Teacher", "csv: true").csv(),
              HasSubstr(",10,10,20,late\r\n\"Bob\",\"'7B\",10,,10,late and unfinished\r\n"));
  EXPECT_EQ(Update(DueIn(1) + Member("Bob")), "OK");
  EXPECT_EQ(Grid(), "Ada 1=10 2=10late; Bob 1=10; Cy; ");
  EXPECT_EQ(Update(DueIn(-1)), "BAD_REQUEST");
  EXPECT_EQ(Update(DueIn(1)), "OK");
  EXPECT_EQ(Grid(), "Ada 1=10 2=10; Bob 1=10; Cy; ");
}

TEST_F(Assignments, ClosingHandsInWhatIsInPlayAndAnotherGoKeepsWhatWasSolved) {
  Assign(MakeSet());
  ASSERT_TRUE(Answer("Ada", "4 * 6") && Answer("Ada", "3 + 4"));
  ASSERT_EQ(Begin("Bob"), "OK");
  ASSERT_TRUE(Move("Bob", "countdown { answer: '4 * 5' }"));
  EXPECT_EQ(Update("closed: true"), "OK");
  EXPECT_EQ(Begin("Cy"), "ASSIGNMENT_CLOSED");
  EXPECT_EQ(Grid(), "Ada 1=7 2=10; Bob 1=5; Cy; ");
  EXPECT_EQ(Update("another_go: true " + Member("Ada")), "OK");
  ASSERT_TRUE(Answer("Ada", "4 * 5 + 6"));
  EXPECT_EQ(Grid(), "Ada 1=10 2=10; Bob 1=5; Cy; ");
}

TEST_F(Assignments, AnAnswerInTimeIsNotMadeLateByTheTeachersClosing) {
  Assign(MakeSet());
  ASSERT_EQ(Begin("Ada"), "OK");
  ASSERT_TRUE(Move("Ada", "countdown { answer: '4 * 6' }"));
  clock.unix_offset += std::chrono::days(2);
  EXPECT_EQ(Update("closed: true"), "OK");
  EXPECT_EQ(Grid(), "Ada 1=7; Bob; Cy; ");
}

TEST_F(Assignments, APupilsTermGivesNoHintOfAnUnsolvedPuzzlesOperators) {
  Assign(MakeSet() + "solutions_after_due: true");
  ASSERT_TRUE(Answer("Ada", "4 + 6"));
  EXPECT_EQ(Ask(&TeachingService::GetTermReport, As("Ada"), group)->members(0).operators_size(), 0);
  EXPECT_GT(Ask(&TeachingService::GetTermReport, As("Teacher"), group)->members(0).operators_size(),
            0);
}

TEST_F(Assignments, AContestNeverShowsALockThatStayedShut) {
  Assign("contest_locks: 100 config { title: 'Bots' lock {} }");
  ASSERT_EQ(Begin("Ada"), "OK");
  ASSERT_TRUE(Move("Ada", "lock { give_up {} }"));
  const auto events = Events("Ada");
  const auto ended = std::ranges::find_if(events, &v1::Event::has_round_ended);
  ASSERT_NE(ended, events.end());
  EXPECT_FALSE(ended->round_ended().has_lock());
}

TEST_F(Assignments, ForSomeAreHiddenFromTheRestAndKeepTheirPuzzles) {
  const std::string set = MakeSet();
  Assign(set + "members: '" + IdOf("Bob") + "'");
  ASSERT_TRUE(Ask(&TeachingService::DeleteSet, As("Teacher"), set));
  EXPECT_EQ(Begin("Ada"), "ASSIGNMENT_NOT_FOUND");
  EXPECT_EQ(Ask(&TeachingService::ListAssignments, As("Ada"), group)->assignments_size(), 0);
  EXPECT_EQ(Update("add: '" + IdOf("Ada") + "'"), "OK");
  EXPECT_TRUE(Answer("Ada", "4 * 5 + 6"));
  EXPECT_EQ(Grid(), "Ada 1=10; Bob; ");
}

TEST_F(Assignments, AreDiscussedByMethod) {
  Assign(MakeSet());
  ASSERT_TRUE(Answer("Ada", "4 * 5 + 6") && Answer("Bob", "6 + 5 * 4") &&
              Answer("Cy", "5 * 6 - 4"));
  const v1::CountdownReveal reveal = Results("Teacher", "discuss: 1").answers().countdown();
  ASSERT_EQ(reveal.answers_size(), 3);
  EXPECT_EQ(reveal.answers(0).method(), reveal.answers(1).method());
  EXPECT_NE(reveal.answers(0).method(), reveal.answers(2).method());
  EXPECT_EQ(reveal.answers(2).player().name(), "Cy");
}

TEST_F(Assignments, AreErasedWithTheirMarksAndTheirRooms) {
  Assign(MakeSet());
  ASSERT_TRUE(Answer("Ada", "4 * 5 + 6"));
  ASSERT_EQ(Begin("Ada"), "OK");
  ASSERT_TRUE(Ask(&TeachingService::DeleteAssignment, As("Teacher"), assignment));
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_CLOSED);
  EXPECT_EQ(Sheet("Teacher", group), "Ada absent, Bob absent, Cy absent");
}

TEST_F(Assignments, AContestGivesAllTheSameLocksOnceAndRanksByMeanAttempts) {
  Assign(kContest);
  const std::string locks = Crack("Ada", 120);
  EXPECT_EQ(Begin("Ada"), "ALREADY_DONE");
  EXPECT_EQ(Crack("Bob", 119), locks.substr(0, 119));
  EXPECT_EQ(Results().rows(1).rank(), 0);
  ASSERT_TRUE(Leave("Bob"));
  double attempts = 0;
  for (const char digit : locks) attempts += digit - '0' + 1;
  const auto results = Results();
  EXPECT_DOUBLE_EQ(results.rows(0).attempts().mean(), attempts / 120);
  EXPECT_NEAR(results.rows(0).attempts().margin(), 0.2, 0.03);
  EXPECT_DOUBLE_EQ(results.rows(1).attempts().mean(),
                   (attempts - (locks.back() - '0' + 1) + 50) / 120);
  EXPECT_EQ(results.rows(1).rank(), 2);
  EXPECT_EQ(results.assignment().best_strategy().locks(), 120);
  EXPECT_EQ(results.puzzles_size(), 0);
  EXPECT_EQ(Grid("Cy"), "Ada; Cy; ");
  EXPECT_EQ(Sheet("Teacher", group), "Ada absent, Bob absent, Cy absent");

  EXPECT_EQ(Update("another_go: true " + Member("Bob")), "BAD_REQUEST");
  EXPECT_EQ(Update("another_go: true"), "OK");
  EXPECT_NE(Crack("Ada", 120), locks);
}

TEST_F(Assignments, AContestNeedsEnoughLocksThatGiveClues) {
  for (const char* bad :
       {"contest_locks: 99 config { title: 'B' lock {} }",
        "contest_locks: 100 config { title: 'B' lock { clues: LOCK_CLUES_NONE } }",
        "contest_locks: 100 config { title: 'B' lock { digits: 5 } }",
        "contest_locks: 100 config { title: 'B' lock { practice: true } }",
        "contest_locks: 100 config { title: 'B' countdown {} }"})
    EXPECT_EQ(Assign(bad), "BAD_CONFIG") << bad;
}

TEST_F(Assignments, AProgramIsLeftOutOfRatings) {
  ASSERT_TRUE(Create("Eve", "program: true config { rounds: 1 countdown {} }") && Join("Fay") &&
              Join("Gus") && Join("Hal", "program: true") && Start("Eve"));
  for (const char* name : {"Eve", "Fay", "Gus", "Hal"})
    ASSERT_TRUE(Move(name, "countdown { pass_turn {} }"));
  const v1::MatchResult result = View("Eve").match_result();
  ASSERT_EQ(result.rated_size(), 2);
  EXPECT_EQ(result.rated(0).name() + result.rated(1).name(), "FayGus");
}

TEST_F(Assignments, AProgramForfeitsATournamentsMatchButNobodyIsRated) {
  const std::string named = MakeTournament("", {"Eve", "Hal"});
  ASSERT_TRUE(Ask(&TournamentService::EnterTournament, As("Hal"), named + "program: true"));
  Reopen();
  StartTournament(named);
  ASSERT_TRUE(Join("Eve") && Join("Hal") && Leave("Hal"));
  const v1::MatchResult result = View("Eve").match_result();
  EXPECT_EQ(result.forfeited(0).name(), "Hal");
  EXPECT_EQ(result.rated_size(), 0);
}

}  // namespace
}  // namespace parlour::test
