// A network namespace, where programs may use their default addresses and broadcast. It has only
// loopback, unless it is plugged into another such namespace.
#pragma once

#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {

class PrivateNetwork {
 public:
  // Whether this system lets us make one, and put a bridge in it.
  static bool Available();
  static bool CanBridge();

  PrivateNetwork();

  // A computer at an address such as "10.7.0.1/24", connected to a bridge inside `hub`.
  PrivateNetwork(const PrivateNetwork& hub, const std::string& address);

  // How to run a command inside, with a home folder that all such commands share.
  Launch Inside(const std::vector<std::string>& command) const;

  // Runs a shell script inside and gives its output. Throws if it fails.
  std::string Run(const std::string& script) const;

  // Opens a UDP socket inside the namespace. The caller closes it.
  int OpenUdpSocket() const;

  // "HOST:PORT" of each listening TCP socket.
  std::vector<std::string> Listeners() const;

  const TempFolder& home() const { return home_; }

 private:
  TempFolder home_;
  Process holder_;
};

}  // namespace parlour::test
