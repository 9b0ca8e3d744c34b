// The server that `parlour` starts when none is named.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/private_network.h"
#include "tests/support/process.h"

namespace parlour::test {
namespace {

class LocalServer : public testing::Test {
 protected:
  void SetUp() override {
    if (!PrivateNetwork::Available()) GTEST_SKIP() << "This system allows no network namespace.";
    network.emplace();
  }

  // Every test's clients have gone by now, so its server must follow.
  void TearDown() override {
    if (!network) return;
    EXPECT_TRUE(Eventually([this] { return network->Listeners().empty(); }));
  }

  Launch Parlour(std::vector<std::string> words) const {
    words.insert(words.begin(), Program("parlour"));
    return network->Inside(words);
  }

  std::optional<PrivateNetwork> network;
};

TEST_F(LocalServer, ItStaysOnLoopbackOutlivesItsClientAndThenStops) {
  Launch hosting = Parlour({"host", "lock", "--name", "Ada"});
  hosting.terminal = true;
  Process host(hosting);
  const std::string code = host.LineAfter("parlour --server 127.0.0.1:7952 join ");
  EXPECT_THAT(network->Listeners(),
              testing::ElementsAre(testing::ContainsRegex("127.0.0.1]?:7952")));
  Process guest(Parlour({"join", code, "--name", "Bob"}));
  host.Expect("Bob joined.");
  host.Send("\x03");
  EXPECT_EQ(host.Wait(), 130);
  guest.Expect("Bob is now the host.");
  guest.Type("start");
  guest.Expect("> Attempt 1");

  Process second_host(Parlour({"host", "countdown"}));
  second_host.Expect("127.0.0.1:7952 join");
  EXPECT_EQ(network->Listeners().size(), 1);
  EXPECT_TRUE(std::filesystem::exists(network->home().path() / "state/parlour/server.log"));
}

TEST_F(LocalServer, ItServesTheNetworkWhenAskedOnAnotherPortIfNeedBe) {
  Process cable(
      network->Inside({"sh", "-c",
                       "ip link add left type veth peer name right && ip link set left up && "
                       "ip link set right up && ip address add 10.7.0.1/24 dev left"}));
  ASSERT_EQ(cable.Wait(), 0) << cable.output();
  Process squatter(network->Inside({Program("parlour-server"), "--listen", "127.0.0.1:7952"}));
  squatter.Expect("ready");
  Launch hosting = Parlour({"host", "number", "--lan"});
  const TempFolder other_home;
  hosting.environment = other_home.AsHome();
  Process host(hosting);
  const std::string port = host.LineAfter("parlour --server 10.7.0.1:");
  EXPECT_FALSE(port.starts_with("7952 "));
  const Process guest(Parlour({"--server", "10.7.0.1:" + port.substr(0, port.find(' ')), "join",
                               port.substr(port.rfind(' ') + 1), "--name", "Bob"}));
  host.Expect("Bob joined.");
}

TEST_F(LocalServer, JoiningAndListingStartNone) {
  for (const Launch& launch : {Parlour({"rooms"}), Parlour({"join", "BCDF"})}) {
    Process client(launch);
    client.Expect("No Parlour server answered at 127.0.0.1:7952");
    EXPECT_EQ(client.Wait(), 1);
    EXPECT_THAT(network->Listeners(), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace parlour::test
