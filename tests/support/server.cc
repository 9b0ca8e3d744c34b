#include "tests/support/server.h"

#include <utility>

namespace parlour::test {

Server::Server(std::vector<std::string> flags) : flags_(std::move(flags)) { Restart(); }

void Server::Restart() {
  Launch launch{.command = {Program("parlour-server"), "--listen", address_},
                .environment = home_.AsHome()};
  launch.command.insert(launch.command.end(), flags_.begin(), flags_.end());
  address_ = process_.emplace(launch).LineAfter("listening on ");
}

}  // namespace parlour::test
