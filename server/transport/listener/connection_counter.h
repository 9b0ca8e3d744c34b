// Counts the open sockets among those that were handed to gRPC, which closes them without a word.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <unordered_map>

namespace parlour {

class ConnectionCounter {
 public:
  void Add(int socket);

  // May count some that have just closed: looking takes a system call for each socket, and is
  // given at most a twentieth of the time.
  int Recount();

  bool IsBelow(int limit) { return std::ssize(inodes_) < limit || Recount() < limit; }

 private:
  // By descriptor. The inode tells a socket from a later file with the same number.
  std::unordered_map<int, ino_t> inodes_;
  std::chrono::steady_clock::time_point next_look_;
};

}  // namespace parlour
