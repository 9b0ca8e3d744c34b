// A real server with more callers than it has connections or descriptors for.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <optional>

#include "tests/e2e/operations/operator.h"

namespace parlour::test {
namespace {

// Connections that say nothing.
class Crowd {
 public:
  Crowd(const std::string& address, int size) {
    const sockaddr_in server{.sin_family = AF_INET,
                             .sin_port = htons(client::ReadAddress(address)->port),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    while (std::ssize(sockets_) < size) {
      sockets_.push_back(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
      EXPECT_EQ(connect(sockets_.back(), reinterpret_cast<const sockaddr*>(&server), sizeof server),
                0);
    }
  }
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;
  ~Crowd() {
    for (const int socket : sockets_) close(socket);
  }

 private:
  std::vector<int> sockets_;
};

class Overload : public testing::Test, protected Operator {
 protected:
  Launch Under(const std::string& ulimit) const {
    Launch launch = Command({});
    launch.command.insert(launch.command.begin(), {"sh", "-c", ulimit + " && exec \"$0\""});
    return launch;
  }

  static bool ComesToAdmit(const std::string& address) {
    return Eventually([&] { return static_cast<bool>(ClientOf(address).SignUp("Cy", "")); });
  }
};

TEST_F(Overload, AFullServerTellsNewcomersSoAndStaysHealthy) {
  Server server({"--max-connections", "2"});
  LoneCracker ada(server.address());
  std::optional<LoneCracker> bob(server.address());

  Console cy(server, "Cy", {"join", ada.room.code()});
  cy.Expect("The server is full.");
  EXPECT_NE(cy.Wait(), 0);
  EXPECT_EQ(Process(Command({"--health-check", "--listen", server.address()})).Wait(), 0);
  EXPECT_LT(ada.room.revision(), ada.Attempt());

  bob.reset();
  EXPECT_TRUE(ComesToAdmit(server.address()));
  server.process().Expect("The server has room again.");
  EXPECT_EQ(server.process().Count("Newcomers are refused."), 1);
}

TEST_F(Overload, AFullServerSaysSoOverTlsToo) {
  MakeCertificate("cert.pem", "key.pem");
  const Server server(
      {"--max-connections", "1", "--tls-cert", Path("cert.pem"), "--tls-key", Path("key.pem")});
  Console ada(server, "Ada", {"--tls-ca", Path("cert.pem"), "host", "lock"});
  Console bob(server, "Bob", {"--tls-ca", Path("cert.pem"), "join", ada.ReadRoomCode()});
  bob.Expect("The server is full.");
}

TEST_F(Overload, AGameGoesOnAmongMoreCallersThanDescriptors) {
  Process server(Under("ulimit -n 128"));
  server.Expect("allows fewer connections than --max-connections");
  const std::string address = server.LineAfter("listening on ");
  LoneCracker ada(address);
  {
    const Crowd crowd(address, 150);
    server.Expect("The server is full.");
    for (int attempts = 0; attempts < 20; ++attempts) ada.Attempt();
    EXPECT_TRUE(ada.api.ListRatings(v1::GAME_LOCK));  // This reads the database.
  }
  EXPECT_TRUE(ComesToAdmit(address));
  EXPECT_EQ(server.Count("level=error"), 0) << server.output();
}

TEST_F(Overload, ThoseWhoSayNothingDoNotKeepANewcomerFromBeingTold) {
  const Server server({"--max-connections", "1"});
  const LoneCracker ada(server.address());
  const Crowd crowd(server.address(), 40);
  const auto refused = ClientOf(server.address()).SignUp("Cy", "");
  ASSERT_FALSE(refused);
  EXPECT_EQ(refused.error().reason, "SERVER_FULL") << refused.error().message;
}

TEST_F(Overload, TheServerListensOnAfterFindingNoDescriptorAtAll) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "UBSan opens a pipe to check a vptr, and calls it invalid if it cannot.";
#endif
  Server server;
  LoneCracker ada(server.address());
  rlimit usual{};
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_NOFILE, nullptr, &usual), 0);
  const rlimit none{.rlim_cur = 3, .rlim_max = usual.rlim_max};
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_NOFILE, &none, nullptr), 0);
  const Crowd crowd(server.address(), 1);
  server.process().Expect("Too many open files");
  EXPECT_LT(ada.room.revision(), ada.Attempt());
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_NOFILE, &usual, nullptr), 0);
  EXPECT_TRUE(ComesToAdmit(server.address()));
}

TEST_F(Overload, TheSoftLimitOnFilesIsRaised) {
  Process server(Under("ulimit -n 512 && ulimit -S -n 64"));
  server.Expect("open_files=512");
  server.Expect("ready");
}

TEST_F(Overload, ALimitThatLeavesNoRoomStopsTheStart) {
  Process server(Under("ulimit -n 64"));
  server.Expect("The limit of 64 open files leaves none for players.");
  EXPECT_EQ(server.Wait(), 1);
}

}  // namespace
}  // namespace parlour::test
