#include "server/transport/listener/connection_counter.h"

#include "common/platform/sockets.h"

namespace parlour {

void ConnectionCounter::Add(int socket, const std::string& address) {
  if (const auto closed = sockets_.find(socket); closed != sockets_.end()) Forget(closed->second);
  sockets_[socket] = {platform::SocketIdentity(socket), address};
  ++by_address_[address];
}

bool ConnectionCounter::IsBelow(int limit, const std::string& address) {
  const auto is_below = [&] {
    return !by_address_.contains(address) || by_address_[address] < limit;
  };
  if (!is_below()) Recount();
  return is_below();
}

void ConnectionCounter::Forget(const Entry& entry) {
  if (--by_address_[entry.address] == 0) by_address_.erase(entry.address);
}

int ConnectionCounter::Recount() {
  using std::chrono::steady_clock;
  constexpr std::chrono::microseconds kIntervalPerSocket{20};
  if (const auto now = steady_clock::now(); now >= next_check_) {
    std::erase_if(sockets_, [this](const auto& socket) {
      const std::uint64_t identity = platform::SocketIdentity(socket.first);
      const bool closed = identity == 0 || identity != socket.second.identity;
      if (closed) Forget(socket.second);
      return closed;
    });
    next_check_ = now + kIntervalPerSocket * std::ssize(sockets_);
  }
  return static_cast<int>(sockets_.size());
}

}  // namespace parlour
