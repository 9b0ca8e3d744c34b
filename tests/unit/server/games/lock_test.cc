#include <gmock/gmock.h>

#include "common/crypto/digest.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class LockGame : public testing::Test, public TestServer {
 protected:
  // Ada sets 1234 for the others.
  void Set(const std::string& options, const std::vector<std::string>& others = {"Bob", "Cy"}) {
    Play("rounds: 1 lock {" + options + "}", others);
    ASSERT_TRUE(Move("Ada", "lock { choose { digits: [1,2,3,4] } }"));
  }

  static std::string Attempt(const std::string& digits) {
    return "lock { attempt { digits: [" + digits + "] } }";
  }

  std::string Try(const std::string& name, const std::string& digits) {
    return Text(Move(name, Attempt(digits))->lock());
  }

  void Press(const std::vector<int>& digits) {
    for (const int digit : digits)
      ASSERT_TRUE(Move("Bob", fmt::format("lock {{ enter: {} }}", digit)));
  }

  std::string TryKeypad() { return Text(Move("Bob", "lock { try_open {} }")->lock()); }
};

TEST_F(LockGame, PegsCountEachDigitOnce) {
  Set("");
  EXPECT_EQ(Try("Bob", "1,1,2,2"), "opened: false attempts: 1 exact: 1 misplaced: 1 lock: 1");
}

TEST_F(LockGame, WithoutCluesTheLockOnlyOpensOrStaysShut) {
  Set("clues: LOCK_CLUES_NONE");
  EXPECT_EQ(Try("Bob", "1,2,3,5"), "opened: false attempts: 1 lock: 1");
  EXPECT_EQ(Try("Bob", "1,2,3,4"), "opened: true attempts: 2 lock: 1");
}

TEST_F(LockGame, TheKeypadOpensOnlyOnTheRightNumberOfDigits) {
  Set("");
  Press({1, 2, 3});
  EXPECT_EQ(TryKeypad(), "opened: false attempts: 1 entered: 3 lock: 1");
  Press({4, 5});
  EXPECT_EQ(TryKeypad(), "opened: false attempts: 2 entered: 5 lock: 1");
  ASSERT_TRUE(Move("Bob", "lock { clear {} }"));
  Press({1, 2, 3, 4});
  EXPECT_THAT(TryKeypad(), testing::StartsWith("opened: true attempts: 3"));
}

TEST_F(LockGame, IllegalMovesAreRefusedAndNotCounted) {
  Set("distinct: true");
  EXPECT_EQ(Refused("Bob", "lock { enter: 10 }"), "DIGIT_OUT_OF_RANGE");
  EXPECT_EQ(Refused("Bob", "lock { enter: -1 }"), "DIGIT_OUT_OF_RANGE");
  EXPECT_EQ(Refused("Bob", Attempt("1,2,3")), "WRONG_LENGTH");
  EXPECT_EQ(Refused("Bob", Attempt("1,2,3,3")), "REPEATED_DIGIT");
  EXPECT_EQ(Refused("Bob", "lock { lock: 2 clear {} }"), "LOCK_NOT_FOUND");
  EXPECT_EQ(Refused("Bob", "lock {}"), "BAD_REQUEST");
  EXPECT_EQ(Refused("Bob", "lock { choose { digits: [1,2,3,4] } }"), "WRONG_ROLE");
  EXPECT_EQ(Refused("Ada", Attempt("1,2,3,4")), "WRONG_ROLE");
  EXPECT_EQ(Refused("Ada", "lock { choose { digits: [4,3,2,1] } }"), "WRONG_PHASE");
  Press(std::vector(100, 1));
  EXPECT_EQ(Refused("Bob", "lock { enter: 1 }"), "KEYPAD_FULL");
}

TEST_F(LockGame, ARoomMayAllowTheKeypadOnly) {
  Set("keypad_only: true");
  EXPECT_EQ(Refused("Bob", Attempt("1,2,3,4")), "KEYPAD_ONLY");
}

TEST_F(LockGame, TheFewestAttemptsWinsARace) {
  Set("");
  Try("Bob", "0,0,0,0");
  Try("Bob", "1,2,3,4");
  EXPECT_EQ(Refused("Bob", Attempt("1,2,3,4")), "ALREADY_DONE");
  Try("Cy", "1,2,3,4");
  EXPECT_EQ(Scores(), "Ada 0, Bob 19, Cy 25");
  EXPECT_EQ(Events("Ada").back().text(), "The match is over. Cy wins with 25 points.");
}

TEST_F(LockGame, RacersSeeOnlyEachOthersCounts) {
  Set("");
  Try("Bob", "1,2,4,3");
  EXPECT_EQ(Events("Bob").back().text(), "Bob tried 1243: 2 exact, 2 misplaced (attempt 1).");
  for (const char* other : {"Ada", "Cy", "Onlooker"}) {
    EXPECT_EQ(Text(Events(other).back().lock()), "lock: 1 tried { attempts: 1 }");
    EXPECT_EQ(View(other).lock().locks(0).board_size(), 0);
  }
}

TEST_F(LockGame, TheRevealMatchesTheCommitment) {
  Set("");
  const std::string commitment = View("Bob").lock().locks(0).commitment();
  ASSERT_TRUE(EndRound("Ada"));
  const auto lock = View("Bob").round_result().lock().locks(0);
  EXPECT_EQ(ToHex(Sha256(*FromHex(lock.salt()) + "1,2,3,4")), commitment);
}

TEST_F(LockGame, InADuelEachCracksTheNextSeatsLock) {
  Play("rounds: 1 lock { digits: 1 mode: LOCK_MODE_DUEL }", {"Bob", "Cy"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 1 } }"));
  ASSERT_TRUE(Move("Bob", "lock { choose { digits: 2 } }"));
  EXPECT_EQ(Refused("Ada", Attempt("2")), "WRONG_PHASE");
  ASSERT_TRUE(Move("Cy", "lock { choose { digits: 3 } }"));
  Try("Ada", "2");
  Try("Bob", "3");
  Try("Cy", "3");
  Try("Cy", "1");
  EXPECT_EQ(Scores(), "Ada 25, Bob 25, Cy 19");
}

TEST_F(LockGame, TurnsShareOneBoardAndPassAfterATryOrAMinute) {
  Set("mode: LOCK_MODE_TURNS");
  EXPECT_EQ(Refused("Cy", Attempt("0,0,0,0")), "NOT_YOUR_TURN");
  Try("Bob", "0,0,0,0");
  EXPECT_EQ(View("Cy").lock().locks(0).board_size(), 1);
  EXPECT_EQ(View("Cy").lock().task(), v1::LOCK_TASK_CRACK);
  Wait(60);
  Try("Bob", "1,2,3,4");
  EXPECT_EQ(Scores(), "Ada 0, Bob 10, Cy 0");
}

TEST_F(LockGame, TheHouseChoosesForASetterWhoIsOutOfTime) {
  Play("lock {}", {"Bob"});
  Wait(59);
  EXPECT_EQ(View("Ada").lock().task(), v1::LOCK_TASK_CHOOSE);
  Wait(1);
  EXPECT_EQ(View("Bob").lock().task(), v1::LOCK_TASK_CRACK);
  EXPECT_EQ(View("Bob").time_left_ms(), 300'000);
}

TEST_F(LockGame, AFrozenKeypadWaitsForItsSetterAndExtraAttemptsScoreNothing) {
  Set("attempt_limit: 1", {"Bob"});
  EXPECT_EQ(Refused("Ada", "lock { allow {} }"), "NOBODY_WAITING");
  EXPECT_THAT(Try("Bob", "0,0,0,0"), testing::HasSubstr("frozen: true"));
  EXPECT_EQ(Refused("Bob", Attempt("1,2,3,4")), "KEYPAD_FROZEN");
  EXPECT_EQ(Refused("Bob", "lock { allow {} }"), "WRONG_ROLE");
  EXPECT_EQ(View("Ada").lock().waiting(0).name(), "Bob");
  ASSERT_TRUE(Move("Ada", "lock { allow { player: 'bob' attempts: 3 } }"));
  EXPECT_THAT(Try("Bob", "1,2,3,4"), testing::StartsWith("opened: true"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 0");
}

TEST_F(LockGame, TwentySecondsOfSilenceRefusesMoreAttempts) {
  Set("attempt_limit: 1");
  Try("Bob", "0,0,0,0");
  EXPECT_EQ(View("Ada").time_left_ms(), 20'000);
  Wait(20);
  EXPECT_EQ(View("Bob").lock().locks(0).crackers(0).state(), v1::CRACKER_STATE_OUT);
}

TEST_F(LockGame, InADuelARivalsFrozenKeypadLeavesTheSettersOwnClock) {
  Play("rounds: 1 lock { mode: LOCK_MODE_DUEL attempt_limit: 1 }", {"Bob"});
  for (const char* name : {"Ada", "Bob"})
    ASSERT_TRUE(Move(name, "lock { choose { digits: [1,2,3,4] } }"));
  const auto before = View("Ada").time_left_ms();
  Try("Bob", "0,0,0,0");
  EXPECT_EQ(View("Ada").time_left_ms(), before);
  Try("Ada", "1,2,3,4");
  EXPECT_EQ(View("Ada").time_left_ms(), 20'000);
}

TEST_F(LockGame, ARoomThatClosesInMidRoundStillOpensItsCommitment) {
  Play("lock {}");
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(View("Ada").round_result().lock().locks(0).digits_size(), 4);
}

TEST_F(LockGame, ATurnThatNobodyCanTakeWaitsQuietly) {
  Set("mode: LOCK_MODE_TURNS turn_seconds: 5 attempt_limit: 1");
  Try("Bob", "0,0,0,0");
  ASSERT_TRUE(Leave("Cy"));
  Wait(20);  // On the fake clock, a timer that spins would never let this return.
  EXPECT_EQ(View("Ada").phase(), v1::ROOM_PHASE_MATCH_OVER);
}

TEST_F(LockGame, ABoardShowsTheLatestFiftyTries) {
  Set("attempt_limit: 0");
  for (int count = 0; count < 60; ++count) Try("Bob", "0,0,0,0");
  EXPECT_EQ(View("Bob").lock().locks(0).board_size(), 50);
}

}  // namespace
}  // namespace parlour::test
