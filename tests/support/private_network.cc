#include "tests/support/private_network.h"

#include <fmt/core.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <stdexcept>

namespace parlour::test {
namespace {

// Debian keeps `ip` in a folder that only root has on PATH.
Launch NamespaceRunning(const std::string& script) {
  return {.command = {"unshare", "--map-root-user", "--net", "sh", "-c",
                      "PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && " + script}};
}

}  // namespace

bool PrivateNetwork::Available() { return Process(NamespaceRunning("true")).Wait() == 0; }

bool PrivateNetwork::CanBridge() {
  const auto launch = NamespaceRunning("ip link add name hub type bridge && ip link add type veth");
  return Process(launch).Wait() == 0;
}

PrivateNetwork::PrivateNetwork() : holder_(NamespaceRunning("echo made && exec cat")) {
  holder_.Expect("made\n");
}

PrivateNetwork::PrivateNetwork(const PrivateNetwork& hub, const std::string& address)
    : holder_(hub.Inside({"unshare", "--net", "sh", "-c", "echo made && exec cat"})) {
  holder_.Expect("made\n");
  hub.Run(fmt::format(R"(ip link show hub || ip link add name hub up type bridge
                         ip link add name to{0} type veth peer name eth0 netns {0}
                         ip link set to{0} master hub up)",
                      holder_.pid()));
  Run(fmt::format("ip link set lo up; ip address add {} dev eth0; ip link set eth0 up", address));
  const bool connected = Eventually([&] {
    const std::string port = hub.Run(fmt::format("bridge link show dev to{}", holder_.pid()));
    return port.find("state forwarding") != std::string::npos &&
           Run("ip link show eth0").find("state UP") != std::string::npos;
  });
  if (!connected) throw std::runtime_error("The link to the bridge did not come up.");
}

Launch PrivateNetwork::Inside(const std::vector<std::string>& command) const {
  Launch launch{.command = {"nsenter", "--preserve-credentials", "--user", "--net", "--target",
                            std::to_string(holder_.pid()), "env", "--unset=PARLOUR_NO_DISCOVERY"},
                .environment = home_.AsHome()};
  launch.command.insert(launch.command.end(), command.begin(), command.end());
  launch.environment["PATH"] = "/usr/sbin:/usr/bin:/sbin:/bin";
  return launch;
}

std::string PrivateNetwork::Run(const std::string& script) const {
  Process shell(Inside({"sh", "-ec", script}));
  if (shell.Wait() != 0) throw std::runtime_error(script + " failed:\n" + shell.output());
  return shell.output();
}

// Only a process with one thread may enter a user namespace. So a child that shares our
// descriptors goes in, and its exit status is the socket's number, or 0 if it failed.
int PrivateNetwork::OpenUdpSocket() const {
  const int holder = static_cast<int>(syscall(SYS_pidfd_open, holder_.pid(), 0));
  const auto child = static_cast<pid_t>(syscall(SYS_clone, CLONE_FILES | SIGCHLD, 0, 0, 0, 0));
  if (child == 0) {
    constexpr int kLargestStatus = 255;
    if (setns(holder, CLONE_NEWUSER | CLONE_NEWNET) != 0) _exit(0);
    const int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    _exit(descriptor > 0 && descriptor <= kLargestStatus ? descriptor : 0);
  }
  int status = 0;
  if (child > 0) waitpid(child, &status, 0);
  close(holder);
  if (WEXITSTATUS(status) == 0) throw std::runtime_error("No socket could be made inside.");
  return WEXITSTATUS(status);
}

std::vector<std::string> PrivateNetwork::Listeners() const {
  std::istringstream rows(Run("ss --no-header --listening --tcp --numeric"));
  std::vector<std::string> listeners;
  for (std::string skip, local; rows >> skip >> skip >> skip >> local >> skip;) {
    listeners.push_back(local);
  }
  return listeners;
}

}  // namespace parlour::test
