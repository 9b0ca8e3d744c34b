// The simulator itself: it notices a journal that lies, and it gets to everything it claims to.
#include <gmock/gmock.h>

#include "tests/sim/model/fault_sim.h"
#include "tests/sim/model/secrecy_sim.h"

namespace parlour::sim {
namespace {

using testing::ContainsRegex;

std::string FirstComplaint(Lie lie) {
  Tally tally;
  try {
    for (int seed = 0; seed < 20; ++seed) RunFaultSim(seed, tally, lie);
  } catch (const Broken& broken) {
    return broken.what();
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
  EXPECT_THAT(FirstComplaint(Lie::kLosesAnAppend), ContainsRegex("acknowledged and then lost"));
}

TEST(Simulator, NoticesAnAppendThatIsAppliedTwice) {
  EXPECT_THAT(FirstComplaint(Lie::kAppendsTwice), ContainsRegex("counted twice"));
}

TEST(Simulator, NoticesForgottenRequestIds) {
  EXPECT_THAT(FirstComplaint(Lie::kForgetsRequestIds),
              ContainsRegex("got another answer|counted twice"));
}

TEST(Simulator, ASeedAlwaysPlaysTheSame) { EXPECT_EQ(TallyOf(10), TallyOf(10)); }

TEST(Simulator, ReachesEveryFault) {
  Tally tally = TallyOf(100);
  for (const char* what :
       {"appends committed but never reported", "appends lost in a crash", "failed commits",
        "failed reads", "calls answered STORAGE_FAILED", "repeats recognised", "rounds won",
        "stalled watchers cut off", "watches resumed", "twins with another secret",
        "twins with another private move"}) {
    EXPECT_GE(tally[what], 5) << what;
  }
}

}  // namespace
}  // namespace parlour::sim
