// The real `parlour-server`, on a free loopback port and with a home folder of its own.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {

class Server {
 public:
  // Returns once the server is listening.
  explicit Server(std::vector<std::string> flags = {});

  // Kills it with SIGKILL if it still runs, and starts it on the same port and home folder.
  void Restart();

  const std::string& address() const { return address_; }  // "127.0.0.1:PORT"
  pid_t pid() const { return process_->pid(); }
  Process& process() { return *process_; }
  const TempFolder& home() const { return home_; }

 private:
  std::vector<std::string> flags_;
  TempFolder home_;
  std::optional<Process> process_;
  std::string address_ = "127.0.0.1:0";
};

}  // namespace parlour::test
