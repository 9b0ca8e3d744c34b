// Tests of the simulator itself: it catches bugs planted in the journal, and reaches every fault.
#include <gmock/gmock.h>

#include "tests/sim/model/fault_sim.h"
#include "tests/sim/model/secrecy_sim.h"

namespace parlour::sim {
namespace {

using testing::ContainsRegex;

std::string FirstFailure(JournalBug bug) {
  Tally tally;
  try {
    for (int seed = 0; seed < 20; ++seed) RunFaultSim(seed, tally, bug);
  } catch (const CheckFailure& failure) {
    return failure.what();
  }
  return "";
}

Tally TallyOf(int seeds) {
  Tally tally;
  for (int seed = 0; seed < seeds; ++seed) {
    RunFaultSim(seed, tally);
    RunSecrecySim(seed, tally);
  }
  return tally;
}

TEST(Simulator, NoticesAnAcknowledgedAppendThatIsLost) {
  EXPECT_THAT(FirstFailure(JournalBug::kLosesAnAppend),
              ContainsRegex("acknowledged and then lost"));
}

TEST(Simulator, NoticesAnAppendThatIsAppliedTwice) {
  EXPECT_THAT(FirstFailure(JournalBug::kAppendsTwice), ContainsRegex("counted twice"));
}

TEST(Simulator, NoticesForgottenRequestIds) {
  EXPECT_THAT(FirstFailure(JournalBug::kForgetsRequestIds),
              ContainsRegex("got another answer|counted twice"));
}

TEST(Simulator, ASeedAlwaysPlaysTheSame) { EXPECT_EQ(TallyOf(10), TallyOf(10)); }

TEST(Simulator, ReachesEveryFault) {
  Tally tally = TallyOf(100);
  for (const char* what :
       {"appends committed but never reported", "appends lost in a crash", "failed commits",
        "failed reads", "calls answered STORAGE_FAILED", "repeats recognised", "rounds won",
        "stalled watchers cut off", "watches resumed", "runs with another secret",
        "runs with another private move"}) {
    EXPECT_GE(tally[what], 5) << what;
  }
}

}  // namespace
}  // namespace parlour::sim
