// The server that `parlour` starts when none is named.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/support/private_network.h"
#include "tests/support/process.h"
#include "tests/support/skip.h"

namespace parlour::test {
namespace {

class LocalServer : public testing::Test {
 protected:
  void SetUp() override {
    PARLOUR_SKIP_UNLESS(PrivateNetwork::Available(), "This system allows no network namespace.");
    network.emplace();
  }

  // The test's clients have exited by now, so the server that they started must stop too.
  void TearDown() override {
    if (!network) return;
    EXPECT_TRUE(Eventually([this] { return network->Listeners().empty(); }));
  }

  Launch Parlour(std::vector<std::string> words) const {
    words.insert(words.begin(), {Program("parlour"), "--plain"});
    return network->Inside(words);
  }

  // The one child of a console is the server that it started.
  static pid_t ServerOf(const Process& console) {
    const std::string id = std::to_string(console.pid());
    pid_t child = 0;
    std::istringstream(Listing({"ps", "-o", "pid=", "--ppid", id})) >> child;
    if (child <= 0) throw std::runtime_error("The console has started no server.");
    return child;
  }

  static std::string Listing(const std::vector<std::string>& command) {
    Process process({.command = command});
    process.Wait();
    return process.output();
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
  Process add_interface(
      network->Inside({"sh", "-c",
                       "ip link add left type veth peer name right && ip link set left up && "
                       "ip link set right up && ip address add 10.7.0.1/24 dev left"}));
  ASSERT_EQ(add_interface.Wait(), 0) << add_interface.output();
  Process port_holder(network->Inside({Program("parlour-server"), "--listen", "127.0.0.1:7952"}));
  port_holder.Expect("ready");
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

TEST_F(LocalServer, TheMenuResumesASoloGameAfterAStopEvenOnAnotherPort) {
  Launch menu = Parlour({"--name", "Ada"});
  menu.terminal = true;
  Process first(menu);
  first.Send("3\n1\n1\n4\n");
  const std::string code = first.LineAfter("Room ").substr(0, 4);
  const std::string deal = first.LineAfter("Make ");
  first.Send("\x03");
  first.Expect("  parlour --name Ada join " + code);
  ASSERT_TRUE(Eventually([this] { return network->Listeners().empty(); }));

  // It has the default port and the default data folder.
  Process port_holder(network->Inside({Program("parlour-server"), "--listen", "127.0.0.1:7952"}));
  port_holder.Expect("ready");
  Process second(menu);
  second.Expect("Resume room " + code);
  second.Type("");
  second.Expect("The target is " + deal.substr(0, deal.find(' ')));
  const Process guest(Parlour({"join", code, "--name", "Bob"}));
  second.Expect("Bob joined.");
  EXPECT_EQ(network->Listeners().size(), 2);
}

TEST_F(LocalServer, OneForEachReachRunsAtOnceAndIsFoundAgain) {
  Process near(Parlour({"host", "lock"}));
  near.Expect("127.0.0.1:7952 join");
  Process far(Parlour({"host", "lock", "--lan"}));
  Process far_too(Parlour({"host", "lock", "--lan"}));
  const std::string invitation = far.LineAfter("--server ");
  EXPECT_THAT(far_too.LineAfter("--server "),
              testing::StartsWith(invitation.substr(0, invitation.find(' '))));
  EXPECT_EQ(network->Listeners().size(), 2);
  const Process guest(Parlour({"join", invitation.substr(invitation.size() - 4), "--name", "Bob"}));
  far.Expect("Bob joined.");
}

TEST_F(LocalServer, AConsoleStartsItAgainIfItDiesDuringPlay) {
  Process host(Parlour({"host", "lock", "--digits", "9"}));
  host.Send("start\n123456789\n");
  host.Expect("> Attempt 2");
  kill(ServerOf(host), SIGKILL);
  host.Expect("Connected again.");
  host.Type("987654321");
  host.Expect("> Attempt 3");
}

TEST_F(LocalServer, TheMenuStartsNoneWithoutARememberedGame) {
  Process menu(Parlour({}));
  menu.Expect("What would you like to do?");
  EXPECT_THAT(network->Listeners(), testing::IsEmpty());
}

TEST_F(LocalServer, JoiningAndListingStartNone) {
  for (const Launch& launch : {Parlour({"rooms"}), Parlour({"join", "BCDF"})}) {
    Process client(launch);
    client.Expect("No Parlour server answered.");
    EXPECT_EQ(client.Wait(), 1);
    EXPECT_THAT(network->Listeners(), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace parlour::test
