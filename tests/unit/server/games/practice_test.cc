#include <gmock/gmock.h>

#include "common/crypto/digest.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class Practice : public testing::Test, public TestServer {
 protected:
  // Ada sets 42 on a lock of two digits.
  void Begin(const std::string& options = "") {
    Play("lock { practice: true clues: LOCK_CLUES_NONE " + options + "}", {"Bob"});
    commitment = Move("Ada", "lock { add { digits: 2 combination { digits: [4,2] } } }")
                     ->lock()
                     .commitment();
  }

  static std::string Batch(const std::string& digits) {
    return "lock { batch { digits: [" + digits + "] } }";
  }

  std::string commitment;
};

TEST_F(Practice, ABatchStopsAtTheFirstThatOpensAndStoresOnlyTheCountAndThatCode) {
  Begin();
  EXPECT_EQ(Text(Move("Bob", Batch("0,0, 0,1"))->lock()),
            "opened: false attempts: 2 lock: 1 batch: 2");
  const auto result = Move("Bob", Batch("4,1, 4,2, 4,3"))->lock();
  EXPECT_EQ(result.attempts(), 4);
  EXPECT_EQ(Commitment(*FromHex(result.salt()), std::vector{4, 2}), commitment);
  EXPECT_EQ(Text(Events("Bob").back().lock().tried()),
            "attempts: 4 opened: true guess { digits: [4, 2] opened: true } batch: 2");
  EXPECT_EQ(Text(Events("Ada").back().lock().tried()), "attempts: 4 opened: true batch: 2");
}

TEST_F(Practice, ABadBatchIsRefusedWhole) {
  Begin();
  EXPECT_EQ(Refused("Bob", Batch("4,2, 1")), "WRONG_LENGTH");
  EXPECT_EQ(Move("Bob", Batch("4,2, 1,10")).error().message,
            "Combination 2 of the batch: Each digit of this lock is from 0 to 9.");
  std::string digits = "0,0";
  for (int count = 0; count < 10'000; ++count) digits += ",0,0";
  EXPECT_EQ(Refused("Bob", Batch(digits)), "TOO_LONG");
  Play("lock { clues: LOCK_CLUES_NONE }");
  EXPECT_EQ(Refused("Ada", Batch("1,2,3,4")), "WRONG_GAME");
}

TEST_F(Practice, AFrozenKeypadWaitsHoursForItsOwner) {
  Begin("attempt_limit: 2");
  EXPECT_EQ(Text(Move("Bob", Batch("0,0, 0,1, 4,2"))->lock()),
            "opened: false attempts: 2 frozen: true lock: 1 batch: 2");
  Wait(12 * 3'600);
  EXPECT_EQ(Refused("Bob", Batch("4,2")).substr(0, 13), "KEYPAD_FROZEN");
  EXPECT_EQ(View("Ada").lock().waiting(0).name(), "Bob");
  ASSERT_TRUE(Move("Ada", "lock { allow {} }"));
  EXPECT_EQ(View("Ada").lock().waiting_size(), 0);
  EXPECT_TRUE(Move("Bob", Batch("4,2"))->lock().opened());
}

TEST_F(Practice, AHostWhoIsAwayStillOwnsTheHouseLocks) {
  Begin("attempt_limit: 1");
  ASSERT_TRUE(Move("Ada", "lock { add {} }"));
  ASSERT_TRUE(Watch("Bob"));
  Wait(3'600);
  ASSERT_TRUE(Move("Bob", "lock { try_open {} }")->lock().frozen());
  EXPECT_EQ(Refused("Bob", "lock { allow {} }"), "WRONG_ROLE");
  EXPECT_TRUE(Move("Ada", "lock { allow {} }"));
}

TEST_F(Practice, ALatecomerMayTryAnyLockAtOnce) {
  Begin();
  ASSERT_EQ(Move("Bob", "lock { add { count: 9 symbols: 40 } }")->lock().lock(), 2);
  ASSERT_TRUE(Join("Cy"));
  EXPECT_EQ(View("Cy").lock().locks(4).symbols(), 40);
  EXPECT_TRUE(Move("Cy", "lock { lock: 1 attempt { digits: [4,2] } }")->lock().opened());
  EXPECT_EQ(View("Cy").lock().task(), v1::LOCK_TASK_CRACK);
  EXPECT_EQ(View("Onlooker").lock().task(), v1::LOCK_TASK_UNSPECIFIED);
}

TEST_F(Practice, HoldsTenThousandLocksInAViewOfBoundedSize) {
  Play("lock { practice: true }");
  EXPECT_EQ(Refused("Ada", "lock { clear {} }"), "LOCK_NOT_FOUND");
  for (int count = 0; count < 10; ++count) ASSERT_TRUE(Move("Ada", "lock { add { count: 1000 } }"));
  EXPECT_EQ(Refused("Ada", "lock { add {} }"), "TOO_MANY_LOCKS");
  EXPECT_EQ(View("Ada").lock().lock_count(), 10'000);
  EXPECT_LT(View("Ada").ByteSizeLong(), 2'000);
}

TEST_F(Practice, ARepeatedAddAddsNothing) {
  Begin();
  for (int repeat = 0; repeat < 2; ++repeat) {
    EXPECT_EQ(Move("Bob", "request_id: 'a' lock { add {} }")->lock().lock(), 2);
    Restart();
  }
}

}  // namespace
}  // namespace parlour::test
