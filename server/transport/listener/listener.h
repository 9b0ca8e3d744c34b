// Accepts connections up to a limit. gRPC's own listener has no such limit, and in version 1.51 it
// stops accepting permanently the first time that it runs out of descriptors.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/transport/listener/network.h"

namespace parlour {

class Listener {
 public:
  // How many connections may be in the process of being refused. More wait in the kernel's queue.
  static constexpr int kMostRefusedAtOnce = 32;

  struct Limits {
    int connections = 0;
    int per_address = 0;  // It does not apply to loopback, or to a proxy.
    std::vector<std::string> proxies;
  };

  // Takes ownership of a socket, and must close it eventually. One that is not `admitted` is over a
  // limit, and is to be told so. Called on the listener's thread.
  using SocketHandler = std::function<void(int socket, bool admitted)>;

  // Listens, but accepts nothing yet.
  static Result<std::unique_ptr<Listener>, std::string> Listen(const platform::Address& address);

  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  void Open(Limits limits, SocketHandler on_grpc, SocketHandler on_http);

  int port() const;
  int CountAdmitted();

 private:
  class Impl;
  explicit Listener(std::unique_ptr<Impl> impl);

  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour
