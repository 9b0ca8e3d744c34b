#include "server/transport/listener/connection_counter.h"

#include <sys/stat.h>

namespace parlour {
namespace {

// Zero if it is not an open socket.
ino_t InodeOf(int socket) {
  struct stat status{};
  return fstat(socket, &status) == 0 && S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

}  // namespace

void ConnectionCounter::Add(int socket) { inodes_[socket] = InodeOf(socket); }

int ConnectionCounter::Recount() {
  using std::chrono::steady_clock;
  constexpr std::chrono::microseconds kIntervalPerSocket{20};
  if (const auto now = steady_clock::now(); now >= next_check_) {
    std::erase_if(inodes_, [](const auto& entry) { return InodeOf(entry.first) != entry.second; });
    next_check_ = now + kIntervalPerSocket * std::ssize(inodes_);
  }
  return static_cast<int>(inodes_.size());
}

}  // namespace parlour
