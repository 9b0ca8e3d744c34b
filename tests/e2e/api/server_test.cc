// Starting and stopping the real server.
#include "tests/support/server.h"

#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/private_network.h"
#include "tests/support/skip.h"

namespace parlour::test {
namespace {

TEST(ServerProcess, StopsCleanlyOnEitherSignal) {
  for (const int signal : {SIGINT, SIGTERM}) {
    Server server;
    server.process().Signal(signal);
    EXPECT_EQ(server.process().Wait(), 0);
  }
}

TEST(ServerProcess, SaysThatItsPortIsInUse) {
  const Server first;
  const TempFolder home;
  Process second({{Program("parlour-server"), "--listen", first.address()}, home.AsHome()});
  EXPECT_EQ(second.Wait(), 1);
  EXPECT_THAT(second.output(), testing::HasSubstr("is already in use"));
}

TEST(ServerProcess, NamesAnAddressThatItCannotRead) {
  for (const std::string address : {"127.0.0.1:99999", "127.0.0.1:x", "7952", "[]:7952", "::1"}) {
    const TempFolder home;
    Process server({{Program("parlour-server"), "--listen", address}, home.AsHome()});
    EXPECT_EQ(server.Wait(), 2);
    EXPECT_THAT(server.output(), testing::HasSubstr(address));
  }
}

TEST(ServerProcess, ServesTheLanByDefaultAndSaysHowToConnect) {
  PARLOUR_SKIP_UNLESS(PrivateNetwork::Available(), "This system allows no network namespace.");
  const PrivateNetwork network;
  ASSERT_EQ(
      Process(network.Inside(
                  {"sh", "-ec",
                   "ip link add lan0 type veth peer name lan1; ip address add 10.9.8.7/24 dev lan0;"
                   "ip link set lan0 up; ip link set lan1 up"}))
          .Wait(),
      0);
  Process server(network.Inside({Program("parlour-server")}));
  EXPECT_EQ(server.LineAfter("listening on "), "0.0.0.0:7952");
  EXPECT_EQ(server.LineAfter("others connect with: "), "parlour --server 10.9.8.7:7952");
}

}  // namespace
}  // namespace parlour::test
