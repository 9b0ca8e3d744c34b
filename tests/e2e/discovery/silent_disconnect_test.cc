// A computer that drops off the network without closing its connections, as a sleeping laptop does.
#include <gtest/gtest.h>

#include "tests/e2e/discovery/lan.h"

namespace parlour::test {
namespace {

using SilentDisconnect = Lan;

TEST_F(SilentDisconnect, TheRoomIsToldOfAPlayerWhoseCableIsPulled) {
  Serve(*computer1);
  const std::string code = MakeRoom(*computer1);
  Process& bob = Parlour(*computer2, {"--server", "10.7.0.1", "--name", "Bob", "join", code});
  bob.Type("say hello");
  bob.Expect("Bob: hello");
  computer2->Run("ip address flush dev eth0");
  ada->Type("say are you there");
  ada->Expect("Bob lost the connection.");
}

}  // namespace
}  // namespace parlour::test
