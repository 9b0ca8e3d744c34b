// The real `parlour-server`, on a free loopback port and with a home folder of its own.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {

class Server {
 public:
  // Returns once the server is listening.
  explicit Server(const std::vector<std::string>& flags = {});

  const std::string& address() const { return address_; }  // "127.0.0.1:PORT"
  pid_t pid() const { return process_.pid(); }
  Process& process() { return process_; }
  const TempFolder& home() const { return home_; }

 private:
  TempFolder home_;
  Process process_;
  std::string address_;
};

}  // namespace parlour::test
