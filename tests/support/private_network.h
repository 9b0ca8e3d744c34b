// A network namespace with nothing but loopback, where programs may use their default addresses.
#pragma once

#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {

class PrivateNetwork {
 public:
  // Whether this system lets us make one.
  static bool Available();

  PrivateNetwork();

  // How to run a command inside, with a home folder that all such commands share.
  Launch Inside(const std::vector<std::string>& command) const;

  // "HOST:PORT" of each listening TCP socket.
  std::vector<std::string> Listeners() const;

  const TempFolder& home() const { return home_; }

 private:
  TempFolder home_;
  Process holder_;
};

}  // namespace parlour::test
