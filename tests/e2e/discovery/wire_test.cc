// Which discovery packets each program sends, and which it ignores. To see that a packet got no
// answer, a test sends a later one that does, and checks that its answer comes first.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "common/platform/discovery.h"
#include "common/platform/interfaces.h"
#include "tests/e2e/discovery/lan.h"
#include "tests/e2e/discovery/udp_socket.h"

namespace parlour::test {
namespace {

using platform::kDefaultPort;
using testing::HasSubstr;
using Wire = Lan;

v1::DiscoveryAnswer AnswerIn(const Datagram& datagram) {
  const auto answer = platform::ReadAnswer(datagram.bytes);
  EXPECT_TRUE(answer.has_value());
  return answer.value_or(v1::DiscoveryAnswer());
}

std::string PaddedQuery(const std::string& nonce, std::size_t padding) {
  v1::DiscoveryQuery query;
  query.set_nonce(nonce);
  query.set_padding(std::string(padding, 'x'));
  return "PARLOUR?" + query.SerializeAsString();
}

TEST_F(Wire, AServerAnswersOnlyTheAskerAndNeverSpeaksFirst) {
  const UdpSocket bystander(*computer3, kDefaultPort);
  Serve(*computer1, {"--listen", "0.0.0.0:8000", "--password", "swordfish"});
  const UdpSocket asker(*computer2);
  asker.Send("10.7.0.1", kDefaultPort, platform::WriteQuery("who"));
  const Datagram datagram = asker.Receive();
  EXPECT_EQ(datagram.host, "10.7.0.1");
  EXPECT_EQ(datagram.port, kDefaultPort);
  EXPECT_EQ(AnswerIn(datagram).nonce(), "who");
  EXPECT_EQ(AnswerIn(datagram).port(), 8000);
  EXPECT_TRUE(AnswerIn(datagram).password_protected());
  asker.Send(kBroadcast, kDefaultPort, "the end");
  EXPECT_EQ(bystander.Receive().bytes, "the end");
}

TEST_F(Wire, ThePageIsToldTheLikeliestAddressFirstAndWhetherAnotherDeviceHasCome) {
  computer1->Run(
      "ip link add docker0 index 900 type veth peer name wlan0 index 901 && ip address add "
      "172.17.0.1/16 dev docker0 && "
      "ip address add 192.168.1.20/24 dev wlan0 && ip link set docker0 up && ip link set wlan0 up "
      "&& "
      "ip route replace default via 192.168.1.1 && until ip link show wlan0 | grep -q 'state UP'; "
      "do :; done");
  Serve(*computer1);
  const auto info = [](const PrivateNetwork& computer) {
    return nlohmann::json::parse(
        computer.Run("curl -s --noproxy '*' http://10.7.0.1:7952/server-info.json"));
  };
  EXPECT_EQ(info(*computer1)["urls"],
            nlohmann::json(
                {"http://192.168.1.20:7952", "http://10.7.0.1:7952", "http://172.17.0.1:7952"}));
  EXPECT_EQ(info(*computer1)["reached"], false);
  EXPECT_EQ(info(*computer2)["reached"], true);
}

TEST_F(Wire, AServerIgnoresMalformedPacketsAndAnswers) {
  const Process& server = Serve(*computer1);
  const std::string banner = server.output();
  const UdpSocket asker(*computer2);
  const std::string query = platform::WriteQuery("bad");
  v1::DiscoveryAnswer answer;
  answer.set_instance(std::string(300, 'i'));
  answer.set_port(kDefaultPort);
  for (const std::string& packet :
       {std::string(), std::string("PARLOUR"), std::string(60'000, 'P'), query.substr(1),
        query.substr(0, query.size() - 1), "PARLOUR?" + std::string(300, '\xFF'),
        PaddedQuery(std::string(platform::kLongestNonce + 1, 'n'), 300),
        platform::WriteAnswer(answer)}) {
    asker.Send(kBroadcast, kDefaultPort, packet);
    asker.Send(kBroadcast, kDefaultPort, platform::WriteQuery("good"));
    EXPECT_EQ(AnswerIn(asker.Receive()).nonce(), "good");
  }
  EXPECT_EQ(server.output(), banner);
}

TEST_F(Wire, AnAnswerIsNeverLongerThanItsQuery) {
  Serve(*computer1);
  const UdpSocket asker(*computer2);
  int answered = 0;
  constexpr int kMostPadding = 128;
  for (int padding = 0; padding <= kMostPadding; ++padding) {
    const std::string query = PaddedQuery("short", padding);
    asker.Send(kBroadcast, kDefaultPort, query);
    asker.Send(kBroadcast, kDefaultPort, platform::WriteQuery("long"));
    for (Datagram got = asker.Receive(); AnswerIn(got).nonce() != "long"; got = asker.Receive()) {
      EXPECT_LE(got.bytes.size(), query.size());
      ++answered;
    }
  }
  EXPECT_GT(answered, 0);
  EXPECT_LT(answered, kMostPadding);
}

TEST_F(Wire, AnAskerFromAnotherSubnetGetsNoAnswer) {
  Serve(*computer1);
  computer1->Run("ip route add default dev eth0");
  computer3->Run(
      "ip address add 10.8.0.3/24 dev eth0; ip route add 10.7.0.1 dev eth0 src 10.8.0.3");
  const UdpSocket asker(*computer3);
  asker.Send("10.7.0.1", kDefaultPort, platform::WriteQuery("stranger"));
  computer3->Run("ip route delete 10.7.0.1");
  asker.Send("10.7.0.1", kDefaultPort, platform::WriteQuery("neighbour"));
  EXPECT_EQ(AnswerIn(asker.Receive()).nonce(), "neighbour");
}

TEST_F(Wire, AServerOnLoopbackOrToldNotToOpensNoUdpPort) {
  Serve(*computer1, {"--listen", "127.0.0.1:7952"});
  Serve(*computer1, {"--listen", "0.0.0.0:8000", "--no-discovery"});
  Process quiet(computer1->Inside(
      {"env", "PARLOUR_NO_DISCOVERY=1", Program("parlour-server"), "--listen", "0.0.0.0:8001"}));
  quiet.Expect("ready");
  EXPECT_EQ(computer1->Run("ss --no-header --all --udp"), "");
  EXPECT_THAT(Output(*computer2, {"find"}, 1), HasSubstr("No Parlour server answered."));
}

TEST_F(Wire, AServerWhoseUdpPortIsTakenWarnsAndServes) {
  const UdpSocket port_holder(*computer1, kDefaultPort);
  EXPECT_THAT(Serve(*computer1).output(), HasSubstr("Cannot listen on UDP port 7952"));
  EXPECT_THAT(Output(*computer2, {"rooms", "--server", "10.7.0.1"}, 0), HasSubstr("no rooms"));
}

TEST_F(Wire, AConsoleThatIsGivenAServerOrToldNotToNeverBroadcasts) {
  Serve(*computer1);
  const UdpSocket bystander(*computer3, kDefaultPort);
  const Launch named{.environment = {{"PARLOUR_SERVER", "10.7.0.1"}}};
  Output(*computer2, {"join", "BCDF", "--server", "10.7.0.1"}, 1);
  Output(*computer2, {"watch", "BCDF", "--server", "10.7.0.1:1"}, 1);
  Output(*computer2, {"rooms"}, 0, named);
  Output(*computer2, {"quick", "lock"}, 0, named);
  Output(*computer2, {"find"}, 2, named);
  Process& menu = Parlour(*computer2, {}, named);
  menu.Type("4");
  menu.Expect("No room is listed");
  Process off(computer2->Inside({"env", "PARLOUR_NO_DISCOVERY=1", Program("parlour"), "find"}));
  off.Expect("The network was not searched");
  UdpSocket(*computer2).Send(kBroadcast, kDefaultPort, "the end");
  EXPECT_EQ(bystander.Receive().bytes, "the end");
}

TEST_F(Wire, AConsoleAsksAgainAndTakesOnlyGoodAnswersOnceAndCleaned) {
  const UdpSocket fake(*computer1, kDefaultPort);
  Process& find = Parlour(*computer2, {"find", "--json"});
  fake.Receive();  // As if it were lost.
  const Datagram query = fake.Receive();
  const auto answer = [&](const std::string& instance, int port, const std::string& nonce) {
    v1::DiscoveryAnswer message;
    message.set_nonce(nonce);
    message.set_instance(instance);
    message.set_name("\x1B[2Jat\ntic" + std::string(500, '!'));
    message.set_port(port);
    return platform::WriteAnswer(message);
  };
  const std::string nonce = platform::ReadQuery(query.bytes).value_or(v1::DiscoveryQuery()).nonce();
  std::string not_utf8 = answer("d", 4, nonce);
  not_utf8[not_utf8.size() - 10] = '\xFF';
  for (const std::string& packet :
       {std::string("PARLOUR!\xFF"), query.bytes, answer("a", 1, "stale"), answer("b", 0, nonce),
        answer("c", 70'000, nonce), answer("", 3, nonce), not_utf8, answer("e", 5, nonce),
        answer("e", 6, nonce)}) {
    fake.Send(query.host, query.port, packet);
  }
  ASSERT_EQ(find.Wait(), 0) << find.output();
  ASSERT_EQ(find.Count("\n"), 1) << find.output();
  const auto server = nlohmann::json::parse(find.output());
  EXPECT_EQ(server["address"], "10.7.0.1:5");
  EXPECT_EQ(server["name"], "at tic" + std::string(34, '!') + "...");
  EXPECT_EQ(server["access"], "unreachable");
}

}  // namespace
}  // namespace parlour::test
