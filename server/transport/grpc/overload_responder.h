// Answers the connections that are over the limit with SERVER_FULL, and then closes them.
#pragma once

#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/grpcpp.h>

#include <memory>

namespace parlour::rpc {

// This is a second gRPC server, because gRPC does not say which connection a call came on. Health
// checks still get SERVING, so that a supervisor does not restart a server for being full.
class OverloadResponder final : private grpc::CallbackGenericService {
 public:
  explicit OverloadResponder(std::shared_ptr<grpc::ServerCredentials> credentials);
  OverloadResponder(const OverloadResponder&) = delete;
  OverloadResponder& operator=(const OverloadResponder&) = delete;
  ~OverloadResponder() override;

  void Reject(int socket);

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
void PassSocket(int socket, const Acceptor& acceptor);

}  // namespace parlour::rpc
