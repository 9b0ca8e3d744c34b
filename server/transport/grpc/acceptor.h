// Hands a gRPC server the sockets that the listener has accepted.
#pragma once

#include <grpcpp/grpcpp.h>

#include <memory>

#include "server/transport/listener/relay.h"

namespace parlour::rpc {

// The server adopts each socket. If there is a relay, the server listens on a port of loopback
// instead, and gets them through that.
class Acceptor {
 public:
  Acceptor(grpc::ServerBuilder& builder, std::shared_ptr<grpc::ServerCredentials> credentials,
           SocketRelay* relay);
  Acceptor(const Acceptor&) = delete;
  Acceptor& operator=(const Acceptor&) = delete;
  ~Acceptor() = default;

  // Takes ownership of the socket. The server must have started.
  void Pass(int socket) const;

 private:
  SocketRelay* relay_;
  int port_ = 0;
  std::unique_ptr<grpc::experimental::ExternalConnectionAcceptor> adopter_;
};

}  // namespace parlour::rpc
