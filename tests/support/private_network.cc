#include "tests/support/private_network.h"

#include <sstream>

namespace parlour::test {
namespace {

// Debian keeps `ip` in a folder that only root has on PATH.
Launch NamespaceRunning(const std::string& script) {
  return {.command = {"unshare", "--map-root-user", "--net", "sh", "-c",
                      "PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && " + script}};
}

}  // namespace

bool PrivateNetwork::Available() { return Process(NamespaceRunning("true")).Wait() == 0; }

PrivateNetwork::PrivateNetwork() : holder_(NamespaceRunning("echo made && exec cat")) {
  holder_.Expect("made\n");
}

Launch PrivateNetwork::Inside(const std::vector<std::string>& command) const {
  Launch launch{.command = {"nsenter", "--preserve-credentials", "--user", "--net", "--target",
                            std::to_string(holder_.pid()), "env", "--unset=PARLOUR_NO_DISCOVERY"},
                .environment = home_.AsHome()};
  launch.command.insert(launch.command.end(), command.begin(), command.end());
  launch.environment["PATH"] = "/usr/sbin:/usr/bin:/sbin:/bin";
  return launch;
}

std::vector<std::string> PrivateNetwork::Listeners() const {
  Process table(Inside({"ss", "--no-header", "--listening", "--tcp", "--numeric"}));
  table.Wait();
  std::istringstream rows(table.output());
  std::vector<std::string> listeners;
  for (std::string skip, local; rows >> skip >> skip >> skip >> local >> skip;) {
    listeners.push_back(local);
  }
  return listeners;
}

}  // namespace parlour::test
