// What a console makes of servers that are starting or full.
#include <gmock/gmock.h>

#include "tests/e2e/discovery/lan.h"

namespace parlour::test {
namespace {

using BusyNetwork = Lan;

TEST_F(BusyNetwork, TwoWhoAskForAQuickMatchAtOnceMeet) {
  Process& first = Parlour(*computer1, {"quick", "--lan", "lock", "--name", "Ada"});
  Process& second = Parlour(*computer2, {"quick", "--lan", "lock", "--name", "Bob"});
  EXPECT_EQ(first.LineAfter("Room ").substr(0, 4), second.LineAfter("Room ").substr(0, 4));
  AwaitLocalServerExit(*computer1);
  AwaitLocalServerExit(*computer2);
}

TEST_F(BusyNetwork, AFullServerIsCalledFullHoweverItWasFound) {
  Serve(*computer1, {"--max-connections", "1"});
  const std::string code = MakeRoom(*computer1);
  for (const PrivateNetwork* computer : {&*computer1, &*computer2}) {
    for (const Words& command : {Words{"join", code}, Words{"rooms"}, Words{"quick", "lock"}}) {
      EXPECT_THAT(Output(*computer, command, 1), testing::HasSubstr("The server is full."))
          << command[0];
    }
  }
  EXPECT_THAT(Output(*computer2, {"find"}, 0), testing::HasSubstr("It is full."));
}

}  // namespace
}  // namespace parlour::test
