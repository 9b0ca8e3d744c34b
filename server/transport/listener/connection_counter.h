// Counts the sockets that are still open, in all and by address. gRPC does not report closing one.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace parlour {

class ConnectionCounter {
 public:
  void Add(int socket, const std::string& address);

  // May include sockets that have just closed. Checking takes a system call for each socket, so it
  // is rate-limited to about 5% of the thread's time.
  int Recount();

  bool IsBelow(int limit) { return std::ssize(sockets_) < limit || Recount() < limit; }
  bool IsBelow(int limit, const std::string& address);

 private:
  struct Entry {
    std::uint64_t identity = 0;
    std::string address;
  };

  void Forget(const Entry& entry);

  std::unordered_map<int, Entry> sockets_;
  std::unordered_map<std::string, int> by_address_;
  std::chrono::steady_clock::time_point next_check_;
};

}  // namespace parlour
