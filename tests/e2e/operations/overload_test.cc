// A real server with more callers than it has connections or descriptors for.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <optional>

#include "tests/e2e/operations/server_setup.h"

namespace parlour::test {
namespace {

// TCP connections that send nothing.
class IdleConnections {
 public:
  IdleConnections(const std::string& address, int size) {
    const sockaddr_in server{.sin_family = AF_INET,
                             .sin_port = htons(client::ReadAddress(address)->port),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    while (std::ssize(sockets_) < size) {
      sockets_.push_back(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
      EXPECT_EQ(connect(sockets_.back(), reinterpret_cast<const sockaddr*>(&server), sizeof server),
                0);
    }
  }
  IdleConnections(const IdleConnections&) = delete;
  IdleConnections& operator=(const IdleConnections&) = delete;
  ~IdleConnections() {
    for (const int socket : sockets_) close(socket);
  }

 private:
  std::vector<int> sockets_;
};

class Overload : public testing::Test, protected ServerSetup {
 protected:
  Launch Under(const std::string& ulimit) const {
    Launch launch = Command({});
    launch.command.insert(launch.command.begin(), {"sh", "-c", ulimit + " && exec \"$0\""});
    return launch;
  }

  static bool EventuallyAdmits(const std::string& address) {
    return Eventually([&] { return static_cast<bool>(ClientOf(address).SignUp("Cy", "")); });
  }
};

TEST_F(Overload, AFullServerTellsNewcomersSoAndStaysHealthy) {
  Server server({"--max-connections", "2"});
  SoloPlayer ada(server.address());
  std::optional<SoloPlayer> bob(server.address());

  Console cy(server, "Cy", {"join", ada.room.code()});
  cy.Expect("The server is full.");
  EXPECT_NE(cy.Wait(), 0);
  EXPECT_EQ(Process(Command({"--health-check", "--listen", server.address()})).Wait(), 0);
  EXPECT_LT(ada.room.revision(), ada.Attempt());

  bob.reset();
  EXPECT_TRUE(EventuallyAdmits(server.address()));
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
  SoloPlayer ada(address);
  {
    const IdleConnections idle(address, 150);
    server.Expect("The server is full.");
    for (int attempts = 0; attempts < 20; ++attempts) ada.Attempt();
    EXPECT_TRUE(ada.api.ListRatings(v1::GAME_LOCK));  // This reads the database.
  }
  EXPECT_TRUE(EventuallyAdmits(address));
  EXPECT_EQ(server.Count("level=error"), 0) << server.output();
}

TEST_F(Overload, IdleConnectionsDoNotKeepANewcomerFromBeingTold) {
  const Server server({"--max-connections", "1"});
  const SoloPlayer ada(server.address());
  const IdleConnections idle(server.address(), 40);
  const auto refused = ClientOf(server.address()).SignUp("Cy", "");
  ASSERT_FALSE(refused);
  EXPECT_EQ(refused.error().reason, "SERVER_FULL") << refused.error().message;
}

TEST_F(Overload, TheServerListensOnAfterFindingNoDescriptorAtAll) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "UBSan opens a pipe to check a vptr, and calls it invalid if it cannot.";
#endif
  Server server;
  SoloPlayer ada(server.address());
  rlimit usual{};
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_NOFILE, nullptr, &usual), 0);
  const rlimit none{.rlim_cur = 3, .rlim_max = usual.rlim_max};
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_NOFILE, &none, nullptr), 0);
  const IdleConnections idle(server.address(), 1);
  server.process().Expect("Too many open files");
  EXPECT_LT(ada.room.revision(), ada.Attempt());
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_NOFILE, &usual, nullptr), 0);
  EXPECT_TRUE(EventuallyAdmits(server.address()));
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
