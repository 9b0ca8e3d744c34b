#include "client/console/commands/some_server.h"

#include <filesystem>
#include <system_error>

#include "client/console/api/files.h"
#include "client/console/api/local_server.h"
#include "client/console/commands/locate.h"

namespace parlour::client {

ApiResult<Endpoint> SomeServer(Options& options, Reach reach, Keyboard& keyboard) {
  if (options.names_server()) return ChosenServer(options);
  if (reach == Reach::kThisComputer) {
    if (const auto here = ServersHere(); !here.empty()) return here.front().endpoint;
    auto nearby = FindServers();
    std::erase_if(nearby, [](const NearbyServer& server) { return !server.callable(); });
    if (!nearby.empty()) return SettleOn(nearby, options, keyboard);
  }
  const auto started = FindOrStartLocalServer(reach);
  PARLOUR_TRY(started);
  return started->endpoint;
}

ApiResult<Endpoint> ServerWithResults(Options& options, Reach reach, Keyboard& keyboard) {
  auto server = SomeServer(options, reach, keyboard);
  std::error_code ignored;
  if (server && !options.names_server() && server->own == Reach::kThisComputer &&
      std::filesystem::exists(DataFolder() / "network", ignored)) {
    Complain("Games that you hosted for other computers are kept apart. Add --lan for those.");
  }
  return server;
}

ApiResult<SignedIn> SignInToRead(Options options, const Endpoint& server, Keyboard& keyboard) {
  if (!options.name) options.name = LoginName();
  return SignIn(options, server, keyboard);
}

}  // namespace parlour::client
