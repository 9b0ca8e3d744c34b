// Passes connections on to a port of this computer, for a gRPC that cannot adopt a socket.
#pragma once

#include <memory>
#include <string>

namespace parlour {

// Safe to call from any thread.
class SocketRelay {
 public:
  SocketRelay();
  SocketRelay(const SocketRelay&) = delete;
  SocketRelay& operator=(const SocketRelay&) = delete;
  ~SocketRelay();

  // Takes ownership of the socket, and copies bytes both ways between it and that port of
  // 127.0.0.1.
  void Pass(int socket, int port);

  // The address of the client whose connection reaches that port from `source_port`. A connection
  // that was not relayed has no IP address, so it never counts as loopback.
  std::string ClientAt(int source_port) const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour
