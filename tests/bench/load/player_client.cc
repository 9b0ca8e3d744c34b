#include "tests/bench/load/player_client.h"

#include "parlour/v1/player_service.grpc.pb.h"

namespace parlour::load {

void Check(const grpc::Status& status) {
  if (!status.ok()) throw std::runtime_error("A call failed: " + status.error_message());
}

Channel Connect(const std::string& address) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);  // Else channels share a connection.
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  arguments.SetInt(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, 16'000);  // The same as the console.
  return grpc::CreateCustomChannel("ipv4:" + address, grpc::InsecureChannelCredentials(),
                                   arguments);
}

PlayerClient::PlayerClient(const Channel& channel, const std::string& name) : channel_(channel) {
  grpc::ClientContext context;
  v1::CreatePlayerRequest request;
  request.set_name(name);
  v1::CreatePlayerResponse response;
  Check(v1::PlayerService::NewStub(channel)->CreatePlayer(&context, request, &response));
  rooms_ = v1::RoomService::NewStub(channel);
  id_ = response.player().id();
  token_ = response.token();
}

v1::CreateRoomRequest EndlessLock(v1::LockMode mode) {
  v1::CreateRoomRequest request;
  auto& config = *request.mutable_config();
  config.set_rounds(1);
  config.set_clocks(false);
  config.mutable_lock()->set_mode(mode);
  config.mutable_lock()->set_house(true);
  config.mutable_lock()->set_symbols(100);
  config.mutable_lock()->set_attempt_limit(0);
  return request;
}

v1::SubmitMoveRequest Attempt(const std::string& room) {
  auto request = For<v1::SubmitMoveRequest>(room);
  for (const int digit : {1, 2, 3, 4}) request.mutable_lock()->mutable_attempt()->add_digits(digit);
  return request;
}

}  // namespace parlour::load
