// Counts how many of the sockets handed to gRPC are still open. gRPC does not report closing one.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <unordered_map>

namespace parlour {

class ConnectionCounter {
 public:
  void Add(int socket);

  // May include sockets that have just closed. Checking takes a system call for each socket, so it
  // is rate-limited to about 5% of the thread's time.
  int Recount();

  bool IsBelow(int limit) { return std::ssize(inodes_) < limit || Recount() < limit; }

 private:
  // By descriptor. The inode distinguishes a socket from a later file that reuses its number.
  std::unordered_map<int, ino_t> inodes_;
  std::chrono::steady_clock::time_point next_check_;
};

}  // namespace parlour
