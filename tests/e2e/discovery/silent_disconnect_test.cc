// A computer that goes without a word, as when its lid is closed.
#include <gtest/gtest.h>

#include "tests/e2e/discovery/lan.h"

namespace parlour::test {
namespace {

using Vanishing = Lan;

TEST_F(Vanishing, TheRoomIsToldOfAPlayerWhoseCableIsPulled) {
  Serve(*attic);
  const std::string code = MakeRoom(*attic);
  Process& bob = Parlour(*kitchen, {"--server", "10.7.0.1", "--name", "Bob", "join", code});
  bob.Type("say hello");
  bob.Expect("Bob: hello");
  kitchen->Run("ip address flush dev eth0");
  ada->Type("say are you there");
  ada->Expect("Bob lost the connection.");
}

}  // namespace
}  // namespace parlour::test
