// A TCP proxy on loopback that injects network faults.
#pragma once

#include <memory>
#include <string>

namespace parlour::test {

// A fault applies to every open connection before its call returns. Later connections work.
class Proxy {
 public:
  explicit Proxy(const std::string& server_address);  // "127.0.0.1:PORT"
  Proxy(const Proxy&) = delete;
  Proxy& operator=(const Proxy&) = delete;
  ~Proxy();

  const std::string& address() const { return address_; }

  void Cut();          // Both ends see the connection close.
  void DropReplies();  // Data still reaches the server, but none reaches the client.
  void Stall();        // Nothing passes, and neither end learns even that the other has closed.

 private:
  struct Impl;

  std::unique_ptr<Impl> impl_;
  std::string address_;
};

}  // namespace parlour::test
