// What SIGTERM does to health, to moves in flight and to consoles.
#include <gmock/gmock.h>
#include <grpcpp/grpcpp.h>

#include <atomic>
#include <csignal>

#include "grpc/health/v1/health.grpc.pb.h"
#include "tests/operations/operator.h"

namespace parlour::test {
namespace {

using grpc::health::v1::HealthCheckResponse;

void StopAndStart(Server& server) {
  server.process().Signal(SIGTERM);
  EXPECT_EQ(server.process().Wait(), 0);
  server.Restart();
}

TEST(Sigterm, IsSeenByAWatchOnHealth) {
  Server server;
  grpc::ChannelArguments direct;
  direct.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  const auto channel =
      grpc::CreateCustomChannel(server.address(), grpc::InsecureChannelCredentials(), direct);
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + kPatience);
  const auto watch = grpc::health::v1::Health::NewStub(channel)->Watch(&context, {});
  HealthCheckResponse health;
  ASSERT_TRUE(watch->Read(&health));
  EXPECT_EQ(health.status(), HealthCheckResponse::SERVING);
  server.process().Signal(SIGTERM);
  ASSERT_TRUE(watch->Read(&health));
  EXPECT_EQ(health.status(), HealthCheckResponse::NOT_SERVING);
  EXPECT_EQ(server.process().Wait(), 0);
}

TEST(Sigterm, LosesAndRepeatsNoMoveOfABusyPlayer) {
  Server server;
  LoneCracker ada(server.address());
  std::vector<client::Revision> acknowledged;
  std::vector<client::Revision> streamed;
  std::atomic<int> seen = 0;
  std::jthread watcher([&](const std::stop_token& stop) {
    const auto note = [&](const v1::WatchRoomResponse& update) {
      for (const v1::Event& event : update.events()) {
        if (!event.lock().has_tried()) continue;
        streamed.push_back(event.revision());
        ++seen;
      }
    };
    std::ignore = ada.link.Watch(ada.room.id(), 0, note, {}, stop);
  });
  {
    const std::jthread mover([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) acknowledged.push_back(ada.Attempt());
    });
    for (int stops = 0; stops < 3; ++stops) {
      const int before = seen;
      EXPECT_TRUE(Eventually([&] { return seen > before + 5; }));
      StopAndStart(server);
    }
  }
  EXPECT_TRUE(Eventually([&] { return seen >= std::ssize(acknowledged); }));
  watcher = {};
  EXPECT_EQ(streamed, acknowledged);
}

TEST(Sigterm, LetsAConsolePlayOnAtTheRestartedServer) {
  Server server;
  Console ada(server, "Ada", {"host", "lock", "--digits", "9"});
  ada.Send("start\n123456789\n");
  ada.Expect("> Attempt 2");
  StopAndStart(server);
  ada.Type("987654321");
  ada.Expect("> Attempt 3");
}

}  // namespace
}  // namespace parlour::test
