// Tells those for whom there is no room that the server is full, and hangs up.
#pragma once

#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/grpcpp.h>

#include <memory>

namespace parlour::rpc {

// A gRPC server of its own, since a call does not say which connection it came by. It answers
// health checks as usual: a full server is not one to restart.
class OverloadResponder final : private grpc::CallbackGenericService {
 public:
  explicit OverloadResponder(std::shared_ptr<grpc::ServerCredentials> credentials);
  OverloadResponder(const OverloadResponder&) = delete;
  OverloadResponder& operator=(const OverloadResponder&) = delete;
  ~OverloadResponder() override;

  void TurnAway(int socket);

 private:
  grpc::ServerGenericBidiReactor* CreateReactor(
      grpc::GenericCallbackServerContext* context) override;

  std::unique_ptr<grpc::experimental::ExternalConnectionAcceptor> acceptor_;
  std::unique_ptr<grpc::Server> server_;
};

using Acceptor = std::unique_ptr<grpc::experimental::ExternalConnectionAcceptor>;

// Makes a server take sockets that were accepted elsewhere.
Acceptor AddAcceptor(grpc::ServerBuilder& builder,
                     std::shared_ptr<grpc::ServerCredentials> credentials);
void HandOver(int socket, const Acceptor& acceptor);

}  // namespace parlour::rpc
