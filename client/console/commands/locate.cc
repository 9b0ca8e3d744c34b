#include "client/console/commands/locate.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/console/commands/find.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"

namespace parlour::client {
namespace {

ApiResult<Endpoint> Approach(const NearbyServer& server) {
  if (const std::string obstacle = Obstacle(server); !obstacle.empty()) {
    return Failure{.message =
                       fmt::format("Found a server on {}. {}", ServerTitle(server), obstacle)};
  }
  // On standard error, so that it stays out of JSON and CSV.
  Complain(fmt::format("Using the server on {}.", ServerTitle(server)));
  return server.endpoint;
}

}  // namespace

ApiResult<Endpoint> LocateServer(Options& options, Keyboard& keyboard) {
  if (options.names_server()) return ChosenServer(options);
  if (const auto here = ServersHere(); !here.empty()) return here.front().endpoint;
  return SettleOn(FindServers(), options, keyboard);
}

ApiResult<Endpoint> SettleOn(std::span<const NearbyServer> servers, Options& options,
                             Keyboard& keyboard) {
  auto server = PickServer(servers, keyboard);
  if (server && !IsTrusted(options, *server)) options.password.clear();
  return server;
}

ApiResult<Endpoint> PickServer(std::span<const NearbyServer> servers, Keyboard& keyboard) {
  if (servers.empty()) return Failure{.message = NothingAnswered()};
  if (servers.size() == 1) return Approach(servers.front());
  Lines titles;
  for (const NearbyServer& server : servers) titles.push_back(ServerTitle(server));
  if (!keyboard.is_terminal()) {
    return Failure{.message = fmt::format("Several servers answered. Name one with --server:\n  {}",
                                          fmt::join(titles, "\n  "))};
  }
  const auto index = AskChoice(keyboard, "Several servers answered. Which one?", titles);
  if (!index) return Failure{.message = "No server was chosen."};
  return Approach(servers[*index]);
}

Failure WithPasswordAdvice(Failure failure, const Options& options, const Endpoint& server) {
  const bool locked =
      failure.Is(reason::kBadServerPassword) || failure.Is(reason::kBadRoomPassword);
  if (locked && !IsTrusted(options, server)) {
    failure.message += fmt::format(" That goes only to a server that you name, so add --server {}",
                                   FormatAddress(server.address));
  }
  return failure;
}

}  // namespace parlour::client
