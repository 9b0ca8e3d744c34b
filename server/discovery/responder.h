// Answers the consoles that ask the local network who is there. This header hides Asio.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace parlour::discovery {

// What the server has to say of itself.
struct Notice {
  std::vector<std::string> hosts;  // The IPv4 addresses that it serves, or "0.0.0.0" for all.
  int port = 0;
  bool tls = false;
  bool password_protected = false;
};

// It has a thread of its own, so that a flood of queries cannot hold up a room's clock.
class Responder {
 public:
  // Does nothing if there are no hosts. If the UDP port cannot be had, it logs a warning.
  explicit Responder(const Notice& notice);
  ~Responder();

  bool answering() const { return post_ != nullptr; }

 private:
  class Post;
  std::unique_ptr<Post> post_;
};

}  // namespace parlour::discovery
