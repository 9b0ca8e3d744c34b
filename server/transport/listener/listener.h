// Accepts connections, and lets in only so many. gRPC's own listener has no such limit, and in
// version 1.51 stops for good when it once finds no free descriptor.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/transport/listener/network.h"

namespace parlour {

class Listener {
 public:
  // Any more newcomers wait in the kernel's queue, where they cost no descriptor.
  static constexpr int kTurnedAwayAtOnce = 32;

  // Takes over a socket, and closes it in its own time. Called on the door's thread.
  using Taker = std::function<void(int socket)>;

  // Listens, but accepts nothing yet.
  static Result<std::unique_ptr<Listener>, std::string> Listen(const ListenAddress& address);

  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  void Open(int capacity, Taker let_in, Taker turn_away);

  int port() const;
  int CountInside();

 private:
  class Impl;
  explicit Listener(std::unique_ptr<Impl> impl);

  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour
