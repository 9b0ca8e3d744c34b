// A TCP proxy on loopback that fails as networks do.
#pragma once

#include <memory>
#include <string>

namespace parlour::test {

// Each fault strikes the connections that are open, before it returns. Later ones work.
class Proxy {
 public:
  explicit Proxy(const std::string& server_address);  // "127.0.0.1:PORT"
  Proxy(const Proxy&) = delete;
  Proxy& operator=(const Proxy&) = delete;
  ~Proxy();

  const std::string& address() const { return address_; }

  void Cut();          // Both ends see the connection close.
  void DropReplies();  // The server still hears the client, but not the other way round.
  void Stall();        // Nothing passes, and neither end learns even that the other has closed.

 private:
  struct Switchboard;

  std::unique_ptr<Switchboard> board_;
  std::string address_;
};

}  // namespace parlour::test
