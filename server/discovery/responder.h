// Answers the UDP broadcasts by which clients find servers on the local network.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace parlour::discovery {

struct ServerAnnouncement {
  std::vector<std::string> hosts;  // The IPv4 addresses that it serves, or "0.0.0.0" for all.
  int port = 0;
  bool tls = false;
  bool password_protected = false;
};

// It has a thread of its own, so that a flood of queries cannot delay the rooms' timers.
class Responder {
 public:
  // Does nothing if there are no hosts. If the UDP port cannot be bound, it logs a warning.
  explicit Responder(const ServerAnnouncement& info);
  ~Responder();

  bool answering() const { return impl_ != nullptr; }

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour::discovery
