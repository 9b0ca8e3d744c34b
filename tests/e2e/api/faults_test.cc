// The real server with a full disk or an oversized request, and what its log must not hold.
#include <gmock/gmock.h>
#include <grpcpp/grpcpp.h>
#include <sys/resource.h>

#include <csignal>

#include "parlour/v1/player_service.grpc.pb.h"
#include "parlour/v1/room_service.grpc.pb.h"
#include "tests/support/server.h"
#include "tests/support/service/text_proto.h"

namespace parlour::test {
namespace {

class ServerFaults : public testing::Test {
 protected:
  using Rooms = v1::RoomService::Stub;

  ServerFaults() {
    grpc::ChannelArguments direct;
    direct.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    channel =
        grpc::CreateCustomChannel(server.address(), grpc::InsecureChannelCredentials(), direct);
    token = Call(&v1::PlayerService::Stub::CreatePlayer, "name: 'Ada' server_password: 'swordfish'")
                .token();
    room =
        Call(&Rooms::CreateRoom, "password: 'hunter2' config { lock { digits: 6 } }").room().id();
    Call(&Rooms::StartMatch, "room: '" + room + "'");
  }

  template <typename Stub, typename Request, typename Response>
  Response Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const std::string& request) {
    grpc::ClientContext context;
    context.AddMetadata("authorization", "Bearer " + token);
    Response response;
    Stub stub(channel);
    status = (stub.*method)(&context, Parse<Request>(request), &response);
    return response;
  }

  int Attempt(const std::string& id) {
    return Call(&Rooms::SubmitMove, "room: '" + room + "' request_id: '" + id +
                                        "' lock { attempt { digits: [9,8,7,6,5,4] } }")
        .lock()
        .attempts();
  }

  // No file of the server's can be written past this size.
  void LimitFiles(rlim_t bytes) const {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
  }

  Server server{{"--password", "swordfish"}};
  std::shared_ptr<grpc::Channel> channel;
  std::string token = "none";
  std::string room;
  grpc::Status status;
};

TEST_F(ServerFaults, AFullDiskRefusesMovesWholeAndPlayGoesOnOnceThereIsRoom) {
  ASSERT_EQ(Attempt("first"), 1);
  LimitFiles(0);
  Attempt("second");
  EXPECT_EQ(status.error_code(), grpc::UNAVAILABLE);
  Call(&Rooms::CreateRoom, "");
  EXPECT_EQ(status.error_code(), grpc::UNAVAILABLE);
  server.process().Expect("A commit failed");
  EXPECT_EQ(Call(&Rooms::GetRoom, "room: '" + room + "'").room().lock().locks(0).board_size(), 1);
  LimitFiles(RLIM_INFINITY);
  EXPECT_EQ(Attempt("second"), 2);
  EXPECT_EQ(Call(&Rooms::ListRooms, "mine: true").rooms_size(), 1);
}

TEST_F(ServerFaults, ARequestOverTheSizeLimitIsRefused) {
  Call(&Rooms::SendChat, "text: '" + std::string(262'145, 'x') + "'");
  EXPECT_EQ(status.error_code(), grpc::RESOURCE_EXHAUSTED);
  EXPECT_THAT(status.error_message(), testing::HasSubstr("262144"));
}

TEST_F(ServerFaults, TheLogHoldsNoTokenPasswordGuessOrChat) {
  Attempt("a");
  LimitFiles(0);
  Call(&Rooms::SendChat, "room: '" + room + "' text: 'psst'");
  LimitFiles(RLIM_INFINITY);
  server.process().Signal(SIGTERM);
  ASSERT_EQ(server.process().Wait(), 0);
  EXPECT_THAT(server.process().output(),
              testing::Not(testing::ContainsRegex(token + "|swordfish|hunter2|987654|psst")));
}

}  // namespace
}  // namespace parlour::test
