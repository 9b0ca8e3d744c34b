// Tournaments, training and daily puzzles, over the real database.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/games/lock/combination.h"
#include "tests/unit/server/store/arranged_rooms.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

TEST_F(Tournaments, AKnockoutIsSeededByRatingAndPlayedToItsEnd) {
  Play("rounds: 1 countdown {}", {"Cy"});
  Solve("Cy");
  Begin("", {"Ada", "Bob", "Cy"});
  EXPECT_EQ(Table(), "1. Cy 1; 2. Bob 0; 2. Ada 0; ");
  Beat("Ada", "Bob");
  EXPECT_EQ(Get("Ada").your_room(), "");
  Wait(15);
  Beat("Ada", "Cy");
  EXPECT_EQ(Get().tournament().phase(), v1::TOURNAMENT_PHASE_FINISHED);
  EXPECT_EQ(Table(), "2. Cy 1; 3. Bob 0; 1. Ada 2; ");
  EXPECT_THAT(Get("Bob", "csv: true").csv(),
              HasSubstr("\r\n1,\"Ada\",2,0,,0.000,2,win,\"Cy\",10,0,\r\n"));
  EXPECT_EQ(ReasonOf(Ask(&TournamentService::EnterTournament, As("Di"), named)),
            "TOURNAMENT_PHASE");
}

TEST_F(Tournaments, OnlyAnOrganiserWatchesAMatchAndAnybodyReplaysIt) {
  Begin("", {"Ada", "Bob", "Cy", "Di"});
  Arrive("Ada");
  Arrive("Di");
  const std::string puzzle = PuzzleSeenBy("Ada");
  EXPECT_EQ(PuzzleSeenBy("Zed"), puzzle);
  EXPECT_EQ(ReasonOf(Join("Bob", "spectate: true")), "SEATS_RESERVED");
  EXPECT_EQ(ReasonOf(Ask(&RoomService::GetRoom, As("Bob"), "room: '" + room + "'")),
            "ROOM_PRIVATE");
  EXPECT_THAT(Text(Get("Bob")), testing::Not(HasSubstr(room)));
  EXPECT_EQ(ReasonOf(EndRound("Ada")), "NOT_HOST");
  Solve("Ada");
  EXPECT_THAT(Text(Get("Eve")), HasSubstr(room));
  EXPECT_EQ(PuzzleSeenBy("Eve"), puzzle);
  const std::string of_ada = "player: '" + Get().tournament().entrants(0).player().id() + "'";
  EXPECT_EQ(Ask(&ResultsService::ListMatches, As("Eve"), of_ada)->matches(0).room_id(), room);
}

TEST_F(Tournaments, SomebodyAbsentIsWaitedForOnceUntilTheyCallAgain) {
  Begin("format: TOURNAMENT_FORMAT_ROUND_ROBIN wait_seconds: 30", {"Ada", "Bob", "Cy", "Di"});
  Beat("Bob", "Cy");
  Arrive("Ada");
  Wait(29);
  EXPECT_EQ(Table(), "3. Ada 0; 1. Bob 1; 2. Cy 0; 3. Di 0; ");
  Wait(1 + 15);
  EXPECT_EQ(Get("Bob", "brief: true").your_room(), "");
  EXPECT_TRUE(Get().tournament().rounds(1).pairings(0).walkover());
  Beat("Ada", "Cy");
  EXPECT_EQ(Get("Di", "brief: true").your_room(), "");
  Wait(15);
  EXPECT_NE(Get("Di", "brief: true").your_room(), "");
}

TEST_F(Tournaments, AnOrganiserWhoPlaysCanWatchTheOtherTables) {
  Begin("", {"Ada", "Bob", "Cy", "Zed"});
  Arrive("Bob");
  EXPECT_THAT(Text(Get("Zed")), HasSubstr(room));
  EXPECT_TRUE(Join("Zed", "spectate: true"));
}

TEST_F(Tournaments, LeavingAMatchLosesIt) {
  Begin("", {"Ada", "Bob"});
  Arrive("Ada");
  Arrive("Bob");
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(Table(), "2. Ada 0; 1. Bob 1; ");
}

TEST_F(Tournaments, WithdrawingOneselfInMidMatchIsRatedAsALoss) {
  Begin("", {"Ada", "Bob"});
  Arrive("Ada");
  Arrive("Bob");
  ASSERT_EQ(Change("withdraw: 'Ada'", "Ada"), "OK");
  EXPECT_EQ(Table(), "2. Ada 0; 1. Bob 1; ");
  const auto listed = Ask(&ResultsService::ListRatings, {}, "game: GAME_COUNTDOWN");
  ASSERT_EQ(listed->ratings_size(), 2);
  EXPECT_EQ(listed->ratings(1).player().name(), "Ada");
  EXPECT_LT(listed->ratings(1).rating(), 1500);
}

TEST_F(Tournaments, OnlyTheOrganiserPausesWithdrawsOthersAndCorrects) {
  Begin("", {"Ada", "Bob", "Cy", "Di"});
  const std::string correction =
      "correct { round: 1 player: 'di' result: PAIRING_RESULT_FIRST_WON }";
  for (const std::string& change :
       {correction, std::string("withdraw: 'Bob'"), std::string("phase: TOURNAMENT_PHASE_PAUSED")})
    EXPECT_EQ(Change(change, "Ada"), "NOT_ORGANISER");
  EXPECT_EQ(Change("phase: TOURNAMENT_PHASE_PAUSED"), "OK");
  Beat("Ada", "Di");
  Arrive("Cy");
  EXPECT_EQ(Change("withdraw: 'Bob'"), "OK");
  EXPECT_EQ(View("Cy").phase(), v1::ROOM_PHASE_CLOSED);
  Wait(60);
  EXPECT_EQ(Change(correction), "OK");
  EXPECT_EQ(Change("phase: TOURNAMENT_PHASE_PLAYING"), "OK");
  Wait(15);
  EXPECT_EQ(Change(correction), "TOURNAMENT_PHASE");
  Beat("Di", "Cy");
  EXPECT_EQ(Table(), "3. Ada 0; 4. Bob 0; 2. Cy 1; 1. Di 2; ");
}

TEST_F(Tournaments, OptionsThatNeedAHostAndStrangersToTheGroupAreRefused) {
  for (const std::string config :
       {"seed: 1", "clocks: false", "teams: 2", "number { mode: NUMBER_MODE_LISTS }",
        "lock { host_sets: true }", "lock { practice: true }"}) {
    EXPECT_EQ(ReasonOf(Ask(&TournamentService::CreateTournament, As("Zed"),
                           "options { name: 'Cup' config {" + config + "} }")),
              "BAD_CONFIG")
        << config;
  }
  const auto group = Ask(&GroupService::CreateGroup, As("Zed"), "name: '7B' names: 'Bob'")->group();
  const std::string create =
      "request_id: 'once' options { name: 'Cup' group: '" + group.id() + "' }";
  named = "tournament: '" +
          Ask(&TournamentService::CreateTournament, As("Zed"), create)->tournament().code() + "' ";
  EXPECT_THAT(
      named,
      HasSubstr(Ask(&TournamentService::CreateTournament, As("Zed"), create)->tournament().code()));
  EXPECT_EQ(ReasonOf(Ask(&TournamentService::EnterTournament, As("Ada"), named)), "NOT_A_MEMBER");
  Adopt(*Ask(&AccountService::SignIn, {}, "code: '" + group.members(0).code() + "'"));
  EXPECT_EQ(Ask(&TournamentService::ListTournaments, As("Bob"))->tournaments_size(), 1);
  EXPECT_TRUE(Ask(&TournamentService::EnterTournament, As("Bob"), named));
}

class Training : public ArrangedRooms {
 protected:
  void Train(const std::string& config) {
    room = Ask(&TrainingService::StartTraining, As("Ada"), "config {" + config + "}")->room();
    room = Join("Ada")->room().id();
  }

  std::string PlayDaily(const std::string& name) {
    const auto started = Ask(&TrainingService::StartDaily, As(name), "game: GAME_COUNTDOWN");
    if (!started) return ReasonOf(started);
    room = started->room();
    room = Join(name)->room().id();
    return PuzzleSeenBy(name);
  }

  v1::GetDailyResponse Daily(const std::string& name) {
    return *Ask(&TrainingService::GetDaily, As(name), "game: GAME_COUNTDOWN");
  }
  v1::GetProgressResponse Progress() { return *Ask(&TrainingService::GetProgress, As("Ada")); }
};

TEST_F(Training, AMissedPuzzleComesBackUntilItIsSolved) {
  const std::string config =
      "rounds: 3 countdown { large: 2 difficulty: COUNTDOWN_DIFFICULTY_EASY }";
  Train(config);
  const std::string missed = PuzzleSeenBy("Ada");
  Wait(60);
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(Progress().missed(), 1);
  EXPECT_EQ(Progress().missed_puzzles(0).target(), std::stoi(missed));
  Train(config);
  for (int round = 1; round < 3; ++round) {
    Wait(6);
    Solve("Ada");
    ASSERT_TRUE(EndRound("Ada"));
  }
  EXPECT_EQ(PuzzleSeenBy("Ada"), missed);
  EXPECT_TRUE(View("Ada").countdown().repeat());
  Solve("Ada");
  EXPECT_EQ(Progress().missed(), 0);
  EXPECT_EQ(Text(Progress().kinds(0)),
            "game: GAME_COUNTDOWN label: \"2 large, easy\" rounds: 4 solved: 3 mean_seconds: 4 "
            "kind { countdown { large: 2 difficulty: COUNTDOWN_DIFFICULTY_EASY } }");
  EXPECT_EQ(Progress().weeks(0).rounds(), 4);
}

TEST_F(Training, AMissedPuzzleComesBackOnlyAmongItsOwnKind) {
  Train("rounds: 1 countdown { large: 2 }");
  Wait(60);
  for (const std::string other : {"large: 0", "level: 1", "most_target: 50"}) {
    Train("rounds: 3 countdown {" + other + "}");
    for (int round = 1; round < 3; ++round) {
      Solve("Ada");
      ASSERT_TRUE(EndRound("Ada"));
    }
    EXPECT_FALSE(View("Ada").countdown().repeat()) << other;
    Solve("Ada");
  }
  EXPECT_EQ(Progress().missed(), 1);
  EXPECT_EQ(Progress().kinds(0).label(), "level 1");
}

TEST_F(Training, APuzzleThatIsLeftUnfinishedDoesNotCount) {
  Train("countdown {}");
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(Text(Progress()), "");
}

TEST_F(Training, KindsOfPuzzleAreInOrderOfDifficulty) {
  for (const std::string difficulty : {"HARD", "EASY", "MEDIUM"}) {
    Train("rounds: 1 countdown { large: 1 difficulty: COUNTDOWN_DIFFICULTY_" + difficulty + " }");
    Solve("Ada");
  }
  const v1::GetProgressResponse progress = Progress();
  std::vector<std::string> labels;
  for (const auto& kind : progress.kinds()) labels.push_back(kind.label());
  EXPECT_THAT(labels, testing::ElementsAre("1 large, easy", "1 large, medium", "1 large, hard"));
}

TEST_F(Training, AnOpenedLockStandsBesideTheBestStrategy) {
  Train("lock { digits: 1 symbols: 4 }");
  int digit = 0;
  while (!Move("Ada", fmt::format("lock {{ attempt {{ digits: {} }} }}", digit))->lock().opened())
    ++digit;
  EXPECT_EQ(Progress().locks(0).attempts(), digit + 1);
  EXPECT_EQ(Progress().locks(0).best_attempts(), digit + 1);
}

TEST_F(Training, EverybodyHasOneGoAtTheSamePuzzleEachDay) {
  const std::string puzzle = PlayDaily("Ada");
  Reopen();
  EXPECT_EQ(PlayDaily("Ada"), puzzle);
  Wait(7);
  Solve("Ada");
  EXPECT_EQ(PlayDaily("Bob"), puzzle);
  ASSERT_TRUE(Leave("Bob"));
  for (const char* name : {"Ada", "Bob"}) EXPECT_EQ(PlayDaily(name), "ALREADY_DONE");
  EXPECT_EQ(Daily("Cy").table(1).text(), "no answer");
  EXPECT_EQ(Daily("Ada").share(),
            "Parlour Countdown " + Daily("Ada").date() + ": solved in 7.0 s. Streak: 1 day.");
  Reopen(std::chrono::days(1));
  EXPECT_EQ(Daily("Ada").streak(), 1);
  EXPECT_NE(PlayDaily("Ada"), puzzle);
  Solve("Ada");
  EXPECT_EQ(Daily("Ada").streak(), 2);
  Reopen(std::chrono::days(2));
  EXPECT_EQ(Daily("Ada").streak(), 0);
}

TEST_F(Training, NobodyCanAllowMoreAttemptsAtTodaysLock) {
  room = Ask(&TrainingService::StartDaily, As("Ada"), "game: GAME_LOCK")->room();
  room = Join("Ada")->room().id();
  // An empty keypad counts as a try, and never opens the lock.
  while (!Move("Ada", "lock { try_open {} }")->lock().frozen()) continue;
  EXPECT_FALSE(Move("Ada", "lock { allow { attempts: 100 } }"));
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_CLOSED);
}

TEST_F(Training, AnotherServerHasAnotherPuzzle) {
  DurableServer other;
  other.room =
      other.Ask(&TrainingService::StartDaily, other.As("Ada"), "game: GAME_COUNTDOWN")->room();
  const v1::CountdownView theirs = other.Join("Ada")->room().countdown();
  EXPECT_NE(PlayDaily("Ada"),
            fmt::format("{} from {}", theirs.target(), fmt::join(theirs.tiles(), " ")));
}

}  // namespace
}  // namespace parlour::test
