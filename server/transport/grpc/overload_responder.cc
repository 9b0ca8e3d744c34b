#include "server/transport/grpc/overload_responder.h"

#include <chrono>

#include "grpc/health/v1/health.pb.h"
#include "server/transport/calls.h"
#include "server/transport/grpc/queue.h"

namespace parlour::rpc {
namespace {

class RefusedCall final : public grpc::ServerGenericBidiReactor {
 public:
  explicit RefusedCall(const grpc::Status& status) { Finish(status); }
  void OnDone() override { delete this; }
};

class HealthyCall final : public grpc::ServerGenericBidiReactor {
 public:
  HealthyCall() {
    grpc::health::v1::HealthCheckResponse response;
    response.set_status(grpc::health::v1::HealthCheckResponse::SERVING);
    const grpc::Slice bytes(response.SerializeAsString());
    answer_ = grpc::ByteBuffer(&bytes, 1);
    StartWriteAndFinish(&answer_, {}, grpc::Status::OK);
  }
  void OnDone() override { delete this; }

 private:
  grpc::ByteBuffer answer_;
};

}  // namespace

OverloadResponder::OverloadResponder(std::shared_ptr<grpc::ServerCredentials> credentials,
                                     SocketRelay* relay) {
  grpc::ServerBuilder builder;
  // Connections are closed quickly, so that a retry reaches the listener, which may now have room.
  builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS, 500);
  builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_GRACE_MS, 500);
  builder.AddChannelArgument(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, 2'000);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, 1'000);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, 1'000);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  builder.RegisterCallbackGenericService(this);
  acceptor_.emplace(builder, std::move(credentials), relay);
  server_ = builder.BuildAndStart();
}

OverloadResponder::~OverloadResponder() { server_->Shutdown(std::chrono::system_clock::now()); }

void OverloadResponder::Reject(int socket) { acceptor_->Pass(socket); }

grpc::ServerGenericBidiReactor* OverloadResponder::CreateReactor(
    grpc::GenericCallbackServerContext* context) {
  if (context->method() == "/grpc.health.v1.Health/Check") return new HealthyCall;
  return new RefusedCall(StatusOf(ServerFull(), *context));
}

}  // namespace parlour::rpc
