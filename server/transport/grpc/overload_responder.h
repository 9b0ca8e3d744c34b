// Answers the connections that are over the limit with SERVER_FULL, and then closes them.
#pragma once

#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/grpcpp.h>

#include <memory>
#include <optional>

#include "server/transport/grpc/acceptor.h"

namespace parlour::rpc {

// This is a second gRPC server, because gRPC does not say which connection a call came on. Health
// checks still get SERVING, so that a supervisor does not restart a server for being full.
class OverloadResponder final : private grpc::CallbackGenericService {
 public:
  OverloadResponder(std::shared_ptr<grpc::ServerCredentials> credentials, SocketRelay* relay);
  OverloadResponder(const OverloadResponder&) = delete;
  OverloadResponder& operator=(const OverloadResponder&) = delete;
  ~OverloadResponder() override;

  void Reject(int socket);

 private:
  grpc::ServerGenericBidiReactor* CreateReactor(
      grpc::GenericCallbackServerContext* context) override;

  std::optional<Acceptor> acceptor_;
  std::unique_ptr<grpc::Server> server_;
};

}  // namespace parlour::rpc
