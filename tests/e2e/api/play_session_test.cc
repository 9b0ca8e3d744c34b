// The console's client sends its moves on the play session.
#include <grpcpp/grpcpp.h>
#include <gtest/gtest.h>

#include <future>
#include <thread>

#include "client/console/api/api_client.h"
#include "parlour/v1/room_service.grpc.pb.h"

namespace parlour::test {
namespace {

// Has no SubmitMove. It takes the first move, and refuses the rest.
class PlayOnlyService final : public v1::RoomService::Service {
 public:
  grpc::Status Play(grpc::ServerContext* /*context*/,
                    grpc::ServerReaderWriter<v1::PlayResponse, v1::PlayRequest>* stream) override {
    int moves = 0;
    for (v1::PlayRequest request; stream->Read(&request);) {
      v1::PlayResponse response;
      response.mutable_update();
      if (request.has_move()) {
        v1::MoveResult& result = *response.add_results();
        result.set_request_id(request.move().request_id());
        ++moves == 1 ? result.mutable_move()->set_revision(7)
                     : result.mutable_refusal()->set_reason("ROUND_OVER");
      }
      stream->Write(response);
    }
    return grpc::Status::OK;
  }
};

TEST(ConsoleClient, SendsMovesOnThePlaySession) {
  PlayOnlyService service;
  int port = 0;
  const auto server = grpc::ServerBuilder()
                          .AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port)
                          .RegisterService(&service)
                          .BuildAndStart();
  const client::ApiClient api({.address = {.host = "127.0.0.1", .port = port}});
  std::promise<void> opened;
  std::once_flag first;
  const std::jthread watcher([&](const std::stop_token& stop) {
    const auto note = [&](const v1::WatchRoomResponse&) {
      std::call_once(first, [&] { opened.set_value(); });
    };
    std::ignore = api.Watch("r", 0, note, {}, stop);
  });
  opened.get_future().wait();
  v1::SubmitMoveRequest move;
  move.set_room("r");
  EXPECT_EQ(api.Send(move, {}, {})->revision(), 7);
  EXPECT_EQ(api.Send(move, {}, {}).error().reason, "ROUND_OVER");
}

}  // namespace
}  // namespace parlour::test
