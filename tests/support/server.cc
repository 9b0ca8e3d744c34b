#include "tests/support/server.h"

namespace parlour::test {
namespace {

Launch ServerLaunch(const std::vector<std::string>& flags, const TempFolder& home) {
  Launch launch{.command = {Program("parlour-server"), "--listen", "127.0.0.1:0"},
                .environment = home.AsHome()};
  launch.command.insert(launch.command.end(), flags.begin(), flags.end());
  return launch;
}

}  // namespace

Server::Server(const std::vector<std::string>& flags)
    : process_(ServerLaunch(flags, home_)), address_(process_.LineAfter("listening on ")) {}

}  // namespace parlour::test
