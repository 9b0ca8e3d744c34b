// What an arbiter expects of a tournament: the right winner, whoever sleeps, leaves or comes late.
#include <gmock/gmock.h>

#include "tests/unit/server/store/arranged_rooms.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

constexpr const char* kSwiss = "format: TOURNAMENT_FORMAT_SWISS ";

class Arbiter : public Tournaments {
 protected:
  v1::Pairing FirstPairing(int round = 0) { return Get().tournament().rounds(round).pairings(0); }

  // Such as "Ada", "nobody" or "Ada, early".
  std::string Champions() {
    const v1::Tournament tournament = Get().tournament();
    if (tournament.phase() != v1::TOURNAMENT_PHASE_FINISHED) return "unfinished";
    std::string names;
    for (const int winner : tournament.winners())
      names += tournament.entrants(winner).player().name();
    return (names.empty() ? "nobody" : names) + (tournament.ended_early() ? ", early" : "");
  }

  std::string Ratings() {
    const auto listed = Ask(&ResultsService::ListRatings, {}, "game: GAME_COUNTDOWN");
    std::string text;
    for (const v1::Rating& rating : listed->ratings())
      text += fmt::format("{} {:.0f}; ", rating.player().name(), rating.rating());
    return text;
  }

  std::string Replay(const std::string& viewer) {
    std::string text;
    for (const v1::Event& event : Events(viewer)) text += event.text() + " ";
    return text;
  }

  // Ada and Bob begin a match of three rounds, and Ada wins the first.
  void BeginLongMatch() {
    Begin("", {"Ada", "Bob"}, "rounds: 3 pause_seconds: 0 countdown {}");
    Beat("Ada", "Bob");
  }

  Result<v1::WatchTournamentResponse> Changes(const std::string& name, std::int64_t after = 0) {
    return Ask(&TournamentService::WatchTournament, As(name),
               named + fmt::format("after_revision: {}", after));
  }
};

TEST_F(Arbiter, AWinnerWhosePhoneSleptStillWinsThePairing) {
  service->Reconfigure({.calls_per_second = 1'000'000, .grace_seconds = 60}, "");
  Begin("", {"Ada", "Di"},
        "rounds: 1 countdown { format: COUNTDOWN_FORMAT_EVERYONE seconds: 100 }");
  Beat("Di", "Ada");
  ASSERT_TRUE(Watch("Ada"));
  Wait(100);
  ASSERT_EQ(View("Ada").seats(1).presence(), v1::PRESENCE_AWAY);
  EXPECT_FALSE(FirstPairing().walkover());
  EXPECT_EQ(Champions(), "Di");
  EXPECT_EQ(Ratings(), "Di 1662; Ada 1338; ");
}

TEST_F(Arbiter, ACorrectionReachesTheRatingsTheReplayAndTheCsv) {
  Begin("format: TOURNAMENT_FORMAT_ROUND_ROBIN", {"Ada", "Bob"});
  Beat("Ada", "Bob");
  const auto correct = [&](const std::string& result) {
    return Change("correct { round: 1 player: 'Bob' result: PAIRING_RESULT_" + result + " }");
  };
  ASSERT_EQ(correct("DRAW"), "OK");
  EXPECT_THAT(Ratings(), testing::AllOf(HasSubstr("Ada 1500"), HasSubstr("Bob 1500")));
  for (int twice = 0; twice < 2; ++twice) ASSERT_EQ(correct("FIRST_WON"), "OK");
  Reopen();
  EXPECT_EQ(Ratings(), "Bob 1662; Ada 1338; ");
  EXPECT_EQ(Champions(), "Bob");
  EXPECT_THAT(Replay("Eve"), HasSubstr("The organiser corrected its result. Bob wins."));
  EXPECT_THAT(Get("Eve", "csv: true").csv(), HasSubstr("1,win,\"Ada\",0,10,corrected\r\n"));
  const v1::Match match = Ask(&ResultsService::ListMatches, As("Ada"))->matches(0);
  EXPECT_TRUE(match.result().corrected());
  EXPECT_EQ(match.result().winners(0).name(), "Bob");
}

TEST_F(Arbiter, AJunkAnswerDoesNotCountAsFinishingARound) {
  Begin("", {"Ada", "Bob"}, "rounds: 2 pause_seconds: 0 countdown {}");
  Arrive("Ada");
  Arrive("Bob");
  Wait(9);
  Solve("Ada");
  const v1::CountdownView puzzle = View("Ada").countdown();
  ASSERT_TRUE(
      Move("Ada", fmt::format("countdown {{ answer: '{}' }}", std::ranges::min(puzzle.tiles()))));
  Wait(2);
  Solve("Bob");
  EXPECT_TRUE(FirstPairing().by_tie_break());
  EXPECT_EQ(Champions(), "Bob");
}

TEST_F(Arbiter, AFinalThatNobodyPlayedHasNoChampion) {
  Begin("wait_seconds: 5", {"Ada", "Bob"});
  Wait(5);
  EXPECT_EQ(FirstPairing().result(), v1::PAIRING_RESULT_BOTH_LOST);
  EXPECT_EQ(Champions(), "nobody");
}

TEST_F(Arbiter, TwoAbsenteesBothLoseAndLeaveAPlaceEmpty) {
  Begin("wait_seconds: 5 break_seconds: 0", {"Ada", "Bob", "Cy", "Di"});
  Beat("Bob", "Cy");
  Wait(5);
  EXPECT_EQ(Table(), "3. Ada 0; 1. Bob 2; 2. Cy 0; 3. Di 0; ");
  EXPECT_EQ(Champions(), "Bob");
}

TEST_F(Arbiter, AnAbsenteeWithAByeDoesNotFinishSecond) {
  Begin("wait_seconds: 5 break_seconds: 0", {"Ada", "Bob", "Cy"});
  Beat("Bob", "Cy");
  Arrive("Bob");
  Wait(5);
  EXPECT_EQ(Table(), "3. Ada 0; 1. Bob 2; 2. Cy 0; ");
}

TEST_F(Arbiter, AWalkoverGoesOnlyToSomebodyWhoComes) {
  Begin("wait_seconds: 5", {"Ada", "Bob"});
  ASSERT_EQ(Change("withdraw: 'Bob'"), "OK");
  EXPECT_EQ(Champions(), "unfinished");
  Wait(5);
  EXPECT_EQ(Champions(), "nobody");

  Begin("wait_seconds: 5", {"Ada", "Bob"});
  ASSERT_EQ(Change("withdraw: 'Bob'"), "OK");
  EXPECT_TRUE(Get("Ada").tournament().rounds(0).pairings(0).walkover());
  EXPECT_EQ(Champions(), "Ada");
}

TEST_F(Arbiter, AnEventThatEndsEarlySaysSoAndCrownsNoBye) {
  Begin("", {"Ada", "Bob", "Cy"});
  ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_FINISHED"), "OK");
  EXPECT_EQ(Champions(), "nobody, early");

  Begin(kSwiss, {"Ada", "Bob", "Cy"});
  Beat("Ada", "Bob");
  ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_FINISHED"), "OK");
  EXPECT_EQ(Champions(), "Ada, early");
}

TEST_F(Arbiter, UnequalTurnsAsSetterAreRoundedUpWithAWord) {
  const auto created = [&](const std::string& config) {
    return *Ask(&TournamentService::CreateTournament, As("Zed"),
                "options { name: 'Cup' config { rounds: 3 " + config + "} }");
  };
  for (const char* config : {"lock {}", "number { mode: NUMBER_MODE_HIGHER_LOWER }"}) {
    EXPECT_EQ(created(config).tournament().options().config().rounds(), 4) << config;
    EXPECT_EQ(created(config).notice(),
              "A match has 4 rounds, not 3, so that both players set equally often.");
  }
  for (const char* config :
       {"lock { house: true }", "lock { mode: LOCK_MODE_DUEL }", "countdown {}"})
    EXPECT_EQ(created(config).notice(), "") << config;
}

TEST_F(Arbiter, ALatecomerEntersASwissUntilItsLastRound) {
  Begin(kSwiss, {"Ada", "Bob", "Cy"});
  ASSERT_TRUE(Ask(&TournamentService::EnterTournament, As("Di"), named));
  Beat("Ada", "Bob");
  Wait(15);
  Beat("Di", "Bob");
  EXPECT_EQ(ReasonOf(Ask(&TournamentService::EnterTournament, As("Eve"), named)),
            "TOURNAMENT_PHASE");
}

TEST_F(Arbiter, APausedEventStillNamesItsWinner) {
  Begin("", {"Ada", "Bob"});
  ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_PAUSED"), "OK");
  Beat("Bob", "Ada");
  EXPECT_EQ(Champions(), "Bob");
}

TEST_F(Arbiter, AWithdrawalInMidMatchTellsBothAndKeepsThePoints) {
  BeginLongMatch();
  const auto changed =
      Ask(&TournamentService::UpdateTournament, As("Zed"), named + "withdraw: 'Ada'");
  const v1::Pairing& pairing = changed->tournament().rounds(0).pairings(0);
  EXPECT_EQ(pairing.sides(0).points(), 10);
  EXPECT_FALSE(pairing.walkover());
  EXPECT_EQ(Champions(), "Bob");
  EXPECT_EQ(Ratings(), "Bob 1662; Ada 1338; ");
  for (const char* name : {"Ada", "Bob"})
    EXPECT_THAT(Replay(name),
                testing::ContainsRegex("Ada forfeits. Bob wins.* withdrawn from the tournament"));
}

TEST_F(Arbiter, AnOrganiserUndoesAWithdrawalAndTheMatchIsPlayedAgain) {
  BeginLongMatch();
  ASSERT_EQ(Change("withdraw: 'Ada'"), "OK");
  EXPECT_EQ(Change("reinstate: 'Ada'", "Ada"), "TOURNAMENT_PHASE");
  ASSERT_EQ(Change("reinstate: 'Ada'"), "OK");
  EXPECT_EQ(Ratings(), "");
  Reopen();
  Beat("Ada", "Bob");
  Solve("Ada");
  Solve("Ada");
  EXPECT_EQ(Champions(), "Ada");
  EXPECT_EQ(Ratings(), "Ada 1662; Bob 1338; ");
}

TEST_F(Arbiter, AMatchThatIsCorrectedInPlayIsRated) {
  BeginLongMatch();
  ASSERT_EQ(Change("correct { round: 1 player: 'Bob' result: PAIRING_RESULT_FIRST_WON }"), "OK");
  EXPECT_EQ(Ratings(), "Bob 1662; Ada 1338; ");
  EXPECT_EQ(View("Ada").match_result().winners(0).name(), "Bob");
}

TEST_F(Arbiter, ACorrectionKeepsAMembersAlias) {
  const auto made = Ask(&GroupService::CreateGroup, As("Teacher"), "name: '7B' names: 'Zelda'");
  Adopt(*Ask(&AccountService::SignIn, {}, "code: '" + made->group().members(0).code() + "'"));
  Begin("", {"Zelda", "Bob"});
  Beat("Bob", "Zelda");
  ASSERT_EQ(Change("correct { round: 1 player: 'Bob' result: PAIRING_RESULT_SECOND_WON }"), "OK");
  for (const v1::Event& event : Events("Eve"))
    EXPECT_THAT(Text(event), testing::Not(HasSubstr("Zelda")));
  EXPECT_THAT(Text(View("Eve")), testing::Not(HasSubstr("Zelda")));
}

TEST_F(Arbiter, AnOpenSwissIsListedOnlyOnceNobodyCanEnter) {
  Begin(kSwiss, {"Ada", "Bob", "Cy"});
  Beat("Ada", "Bob");
  const std::string of_ada = "player: '" + Get().tournament().entrants(0).player().id() + "'";
  EXPECT_EQ(Ask(&ResultsService::ListMatches, As("Eve"), of_ada)->matches_size(), 0);
  ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_FINISHED"), "OK");
  EXPECT_EQ(Ask(&ResultsService::ListMatches, As("Eve"), of_ada)->matches_size(), 1);
}

TEST_F(Arbiter, AnOldWithdrawalDoesNotReopenAFinishedEvent) {
  Begin("format: TOURNAMENT_FORMAT_ROUND_ROBIN wait_seconds: 1 break_seconds: 0",
        {"Ada", "Bob", "Cy", "Di"});
  ASSERT_EQ(Change("withdraw: 'Ada'"), "OK");
  Wait(10);
  ASSERT_EQ(Champions(), "nobody");
  EXPECT_EQ(Change("reinstate: 'Ada'"), "TOURNAMENT_PHASE");
}

TEST_F(Arbiter, SomebodyWithdrawnDoesNotWinAKnockoutByABye) {
  Begin("wait_seconds: 5 break_seconds: 0", {"Ada", "Bob", "Cy", "Di"});
  Beat("Ada", "Di");
  ASSERT_EQ(Change("withdraw: 'Ada'"), "OK");
  Wait(5);
  EXPECT_EQ(Champions(), "nobody");
}

TEST_F(Arbiter, AKnockoutThatNobodyReachedCanBeCorrectedAndResumed) {
  Begin("wait_seconds: 5 break_seconds: 0", {"Ada", "Bob", "Cy", "Di"});
  Wait(5);
  for (const std::string name : {"Ada", "Bob"}) {
    ASSERT_EQ(
        Change("correct { round: 1 player: '" + name + "' result: PAIRING_RESULT_FIRST_WON }"),
        "OK");
    Get(name);
  }
  ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_PLAYING"), "OK");
  Beat("Bob", "Ada");
  EXPECT_EQ(Champions(), "Bob");
}

TEST_F(Arbiter, SomebodyWhoCameAndFellAsleepWaitingGetsTheWalkover) {
  service->Reconfigure({.calls_per_second = 1'000'000, .grace_seconds = 60}, "");
  Begin("", {"Ada", "Bob"});
  Arrive("Bob");
  Wait(120);
  EXPECT_EQ(Champions(), "Bob");
}

TEST_F(Arbiter, APlayerUndoesOnlyTheirOwnWithdrawalAndKeepsTheLoss) {
  Begin(kSwiss, {"Ada", "Bob", "Cy", "Di"});
  Arrive("Ada");
  Arrive("Cy");
  ASSERT_EQ(Change("withdraw: 'Ada'", "Ada"), "OK");
  ASSERT_EQ(Change("withdraw: 'Bob'"), "OK");
  EXPECT_EQ(Change("reinstate: 'Bob'", "Bob"), "NOT_ORGANISER");
  EXPECT_EQ(Change("reinstate: 'Ada'", "Ada"), "OK");
  EXPECT_FALSE(Get().tournament().entrants(0).withdrawn());
  ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_PAUSED"), "OK");
  ASSERT_EQ(Change("reinstate: 'Bob'"), "OK");
  ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_PLAYING"), "OK");
  EXPECT_NE(Get("Bob").your_room(), "");
  EXPECT_EQ(FirstPairing().result(), v1::PAIRING_RESULT_SECOND_WON);
}

TEST_F(Arbiter, SettingTheClockBackDoesNotStallABreak) {
  Begin("", {"Ada", "Bob", "Cy"});
  Beat("Bob", "Cy");
  clock.unix_offset -= std::chrono::hours(1);
  Wait(15);
  EXPECT_EQ(Get().tournament().rounds_size(), 2);

  Begin("", {"Di", "Eve", "Fay"});
  Beat("Eve", "Fay");
  clock.unix_offset -= std::chrono::hours(1);
  Reopen();
  Wait(15);
  EXPECT_EQ(Get().tournament().rounds_size(), 2);
}

TEST_F(Arbiter, WhatOneTableRevealsIsOfNoUseAtAnother) {
  for (const char* config :
       {"lock { house: true digits: 6 }", "countdown {}",
        "number { mode: NUMBER_MODE_HIGHER_LOWER house: true max: 1000000 }"}) {
    Begin("", {"Ada", "Bob", "Cy", "Di"}, std::string("rounds: 1 ") + config);
    const v1::Tournament paired = Get().tournament();
    std::set<std::string> puzzles;
    for (const v1::Pairing& pairing : paired.rounds(0).pairings()) {
      const auto name = [&](int side) {
        return paired.entrants(pairing.sides(side).entrant()).player().name();
      };
      Arrive(name(0));
      Arrive(name(1));
      ASSERT_TRUE(Leave(name(0)));
      const v1::RoundResult result = View(name(1)).round_result();
      const auto& locks = result.lock().locks();
      puzzles.insert(
          fmt::format("{} {} {} {}", result.number().number(), result.countdown().target(),
                      fmt::join(result.countdown().tiles(), ","),
                      locks.empty() ? "" : fmt::format("{}", fmt::join(locks[0].digits(), ""))));
    }
    EXPECT_EQ(puzzles.size(), 2) << config;
  }
}

TEST_F(Arbiter, AWatcherWaitsAndIsSentOnlyWhatChanged) {
  Begin("format: TOURNAMENT_FORMAT_ROUND_ROBIN", {"Ada", "Bob", "Cy", "Di"});
  const auto whole = Changes("Eve");
  ASSERT_TRUE(whole->whole());
  std::vector<Result<v1::WatchTournamentResponse>> answers;
  const auto watch = [&](std::int64_t after) {
    RunApiCall<v1::WatchTournamentRequest, v1::WatchTournamentResponse>(
        *service, As("Eve"),
        Parse<v1::WatchTournamentRequest>(named + fmt::format("after_revision: {}", after)),
        [&](Result<v1::WatchTournamentResponse> answer) { answers.push_back(std::move(answer)); });
  };
  watch(whole->revision());
  Wait(4);
  EXPECT_TRUE(answers.empty());
  Beat("Bob", "Cy");
  ASSERT_EQ(answers.size(), 1);
  EXPECT_EQ(answers[0]->tournament().rounds_size() + answers[0]->tournament().entrants_size(), 0);
  ASSERT_EQ(answers[0]->pairings_size(), 1);
  EXPECT_EQ(Text(answers[0]->pairings(0).pairing()),
            Text(Get("Eve").tournament().rounds(0).pairings(1)));
  EXPECT_EQ(answers[0]->entrants().at(1).wins(), 1);

  const std::int64_t revision = answers[0]->revision();
  watch(revision);
  Wait(5);
  EXPECT_EQ(answers.at(1)->revision(), revision);
  watch(revision);
  ASSERT_TRUE(Ask(&AccountService::RenamePlayer, As("Cy"), "name: 'Cyril'"));
  EXPECT_EQ(answers.at(2)->entrants().at(2).player().name(), "Cyril");
}

// Release 1.1.0 wrote this Swiss of five. Ada and Bob won in round 1, and have not begun round 2.
TEST_F(Arbiter, ASwissThatTheLastReleaseStoredIsCorrectedAndPlaysOn) {
  const std::filesystem::path fixture = PARLOUR_SOURCE_DIR "/tests/fixtures/swiss-1.1.0";
  OpenFixture(fixture);
  std::ifstream facts(fixture / "facts.txt");
  for (std::string name, fact; facts >> name >> fact;) {
    if (name == "tournament") {
      named = "tournament: '" + fact + "' ";
    } else {
      Adopt(Parse<v1::SignInResponse>(
          fmt::format("player {{ name: '{}' }} token: '{}'", name, fact)));
    }
  }
  EXPECT_EQ(Table(), "4. Ada 1; 3. Bob 1; 5. Cy 0; 2. Di 1; 1. Eve 2; ");
  EXPECT_TRUE(Get().tournament().rounds(0).pairings(1).played());
  ASSERT_EQ(Change("correct { round: 1 player: 'Di' result: PAIRING_RESULT_FIRST_WON }"), "OK");
  EXPECT_THAT(Ratings(), testing::ContainsRegex("Di 16.*Bob 13"));
  Beat("Ada", "Bob");
  EXPECT_THAT(Ratings(), testing::StartsWith("Ada 17"));
  EXPECT_EQ(Get().tournament().rounds_size(), 3);
}

TEST_F(Arbiter, AnIdleTournamentLeavesMemoryAndComesBackWhole) {
  Begin("", {"Ada", "Bob"});
  Beat("Ada", "Bob");
  const auto before = Changes("Eve");
  Wait(120);
  const auto after = Changes("Eve", before->revision());
  EXPECT_TRUE(after->whole());
  EXPECT_EQ(Text(after->tournament()), Text(before->tournament()));
}

}  // namespace
}  // namespace parlour::test
