// What SIGTERM does to health, to moves in flight and to consoles.
#include <gmock/gmock.h>
#include <grpcpp/grpcpp.h>

#include <atomic>
#include <csignal>
#include <deque>

#include "grpc/health/v1/health.grpc.pb.h"
#include "parlour/v1/room_service.grpc.pb.h"
#include "tests/e2e/operations/server_setup.h"

namespace parlour::test {
namespace {

using grpc::health::v1::HealthCheckResponse;

void StopAndStart(Server& server) {
  server.process().Signal(SIGTERM);
  EXPECT_EQ(server.process().Wait(), 0);
  server.Restart();
}

std::shared_ptr<grpc::Channel> ChannelTo(const Server& server) {
  grpc::ChannelArguments direct;
  direct.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  return grpc::CreateCustomChannel(server.address(), grpc::InsecureChannelCredentials(), direct);
}

// There are enough streams to overflow the main completion queue onto further ones.
TEST(Sigterm, EndsEachOfManyStreamsThatAllSawTheLastMove) {
  Server server({"--max-streams", "2000"});
  SoloPlayer ada(server.address());
  const auto rooms = v1::RoomService::NewStub(ChannelTo(server));
  v1::WatchRoomRequest request;
  request.set_room(ada.room.id());
  request.set_events_only(true);
  std::deque<grpc::ClientContext> contexts(1'600);
  std::vector<std::unique_ptr<grpc::ClientReader<v1::WatchRoomResponse>>> streams;
  v1::WatchRoomResponse update;
  for (grpc::ClientContext& context : contexts) {
    context.AddMetadata("authorization", "Bearer " + ada.api.token());
    ASSERT_TRUE(streams.emplace_back(rooms->WatchRoom(&context, request))->Read(&update));
  }
  const client::Revision moved = ada.Attempt();
  for (const auto& stream : streams) {
    for (update.Clear(); update.revision() < moved;) ASSERT_TRUE(stream->Read(&update));
  }
  server.process().Signal(SIGTERM);
  EXPECT_EQ(server.process().Wait(), 0);
  for (const auto& stream : streams) {
    while (stream->Read(&update)) EXPECT_EQ(update.revision(), moved);
    EXPECT_FALSE(stream->Finish().ok());
  }
}

TEST(Sigterm, IsSeenByAWatchOnHealth) {
  Server server;
  const auto channel = ChannelTo(server);
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + kWaitTimeout);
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
  SoloPlayer ada(server.address());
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
    std::ignore = ada.api.Watch(ada.room.id(), 0, note, {}, stop);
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
