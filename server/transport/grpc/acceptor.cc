#include "server/transport/grpc/acceptor.h"

namespace parlour::rpc {

Acceptor::Acceptor(grpc::ServerBuilder& builder,
                   std::shared_ptr<grpc::ServerCredentials> credentials, SocketRelay* relay)
    : relay_(relay) {
  if (relay != nullptr) {
    builder.AddListeningPort("127.0.0.1:0", std::move(credentials), &port_);
  } else {
    adopter_ = builder.experimental().AddExternalConnectionAcceptor(
        grpc::ServerBuilder::experimental_type::ExternalConnectionType::FROM_FD,
        std::move(credentials));
  }
}

void Acceptor::Pass(int socket) const {
  if (relay_ != nullptr) {
    relay_->Pass(socket, port_);
    return;
  }
  grpc::experimental::ExternalConnectionAcceptor::NewConnectionParameters connection;
  connection.fd = socket;
  connection.listener_fd = socket;  // Newer gRPC requires a value, but does not use it.
  adopter_->HandleNewConnection(&connection);
}

}  // namespace parlour::rpc
