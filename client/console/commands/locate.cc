#include "client/console/commands/locate.h"

#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "client/console/api/local_server.h"
#include "client/console/api/own_server.h"
#include "client/console/commands/find.h"
#include "client/console/commands/saved_games.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

ApiResult<Endpoint> UseFoundServer(const NearbyServer& server) {
  if (const std::string problem = WhyNotCallable(server); !problem.empty()) {
    return Failure{.message =
                       fmt::format("Found a server on {}. {}", ServerTitle(server), problem)};
  }
  // On standard error, so that it stays out of JSON and CSV.
  PrintError(fmt::format("Using the server on {}.", ServerTitle(server)));
  return server.endpoint;
}

}  // namespace

Endpoint ChosenServer(const Options& options) {
  return IdentifyOwnServer(
      {.address = options.server.value_or(LocalAddress()), .tls = options.tls});
}

ApiResult<Endpoint> LocateServer(const Options& options, Keyboard& keyboard) {
  if (options.names_server()) return ChosenServer(options);
  if (const auto here = ServersHere(); !here.empty()) return here.front().endpoint;
  return PickServer(FindServers(), keyboard);
}

ApiResult<Endpoint> LocateOrStartServer(const Options& options, Keyboard& keyboard) {
  if (options.names_server()) return ChosenServer(options);
  if (options.reach == Reach::kThisComputer) {
    if (const auto here = ServersHere(); !here.empty()) return here.front().endpoint;
    auto nearby = FindServers();
    std::erase_if(nearby, [](const NearbyServer& server) { return !server.callable(); });
    if (!nearby.empty()) return PickServer(nearby, keyboard);
  }
  const auto started = FindOrStartLocalServer(options.reach);
  PARLOUR_TRY(started);
  return started->endpoint;
}

ApiResult<Endpoint> ServerWithResults(const Options& options, Keyboard& keyboard) {
  auto server = LocateOrStartServer(options, keyboard);
  std::error_code ignored;
  if (server && !options.names_server() && server->own == Reach::kThisComputer &&
      std::filesystem::exists(DataFolder() / "network", ignored)) {
    PrintError("Games that you hosted for other computers are kept apart. Add --lan for those.");
  }
  return server;
}

ApiResult<Endpoint> PickServer(std::span<const NearbyServer> servers, Keyboard& keyboard) {
  if (servers.empty()) return Failure{.message = NothingAnswered()};
  if (servers.size() == 1) return UseFoundServer(servers.front());
  Lines titles;
  for (const NearbyServer& server : servers) titles.push_back(ServerTitle(server));
  if (!keyboard.is_terminal()) {
    return Failure{.message = fmt::format("Several servers answered. Name one with --server:\n  {}",
                                          fmt::join(titles, "\n  "))};
  }
  const auto index = AskChoice(keyboard, "Several servers answered. Which one?", titles);
  if (!index) return Failure{.message = "No server was chosen."};
  return UseFoundServer(servers[*index]);
}

ApiResult<Endpoint> RoomSearch::Next(const Failure& last_refusal) {
  if (options_.names_server()) {
    done_ = true;
    return ChosenServer(options_);
  }
  if (const auto logins = LoginsInRoom(code_); tried_.empty() && !logins.empty()) {
    auto server = Reopen(logins.front().server);
    if (server) tried_.insert(ServerKey(*server));
    return server;
  }
  if (!here_) here_ = ServersHere();
  for (const NearbyServer& server : *here_) {
    if (server.access == Access::kOpen && tried_.insert(ServerKey(server.endpoint)).second)
      return server.endpoint;
  }
  done_ = true;
  return OnTheNetwork(last_refusal);
}

// A private room's code lets anyone in, so it is sent to only one server on the network.
ApiResult<Endpoint> RoomSearch::OnTheNetwork(const Failure& last_refusal) {
  auto servers = FindServers(code_);
  std::erase_if(servers,
                [&](const auto& server) { return tried_.contains(ServerKey(server.endpoint)); });
  if (servers.empty() && !tried_.empty()) {
    return Failure{
        .reason = last_refusal.reason,
        .message = last_refusal.message + "\nNo other server answered. " + WaysToConnect()};
  }
  std::vector<NearbyServer> listing = servers;
  std::erase_if(listing, [&](const NearbyServer& server) { return !server.Lists(code_); });
  if (!listing.empty()) return PickServer(listing, keyboard_);
  if (servers.size() < 2) return PickServer(servers, keyboard_);

  PrintError(fmt::format("No server lists a room {}. The code is wrong, or the room is private.",
                         Excerpt(code_)));
  if (!keyboard_.is_terminal()) return PickServer(servers, keyboard_);
  Lines choices = {"Type the code again"};
  for (const NearbyServer& server : servers) choices.push_back("Try " + ServerTitle(server));
  const auto index = AskChoice(keyboard_, "What now?", choices);
  if (!index) return Failure{.message = "No server was chosen."};
  if (*index == 0) return Failure{.reason = std::string(reason::kRoomNotFound.name)};
  return UseFoundServer(servers[*index - 1]);
}

}  // namespace parlour::client
