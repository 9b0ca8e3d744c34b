#include "client/console/api/nearby.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <tuple>
#include <utility>

#include "client/console/api/broadcast.h"
#include "client/console/api/channel.h"
#include "client/console/api/local_server.h"
#include "client/console/api/own_server.h"
#include "common/platform/interfaces.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// One short call, with no retry and no second page, so that an unknown server cannot delay us.
void AskForRooms(Channel& channel, NearbyServer& server) {
  constexpr int kMostRooms = 1'000;
  v1::ListRoomsRequest request;
  request.set_page_size(kMostRooms);
  const auto page = channel.Call<v1::ListRoomsResponse>(request, {}, kShortDeadline);
  if (page) {
    server.rooms.assign(page->rooms().begin(), page->rooms().end());
  } else if (WantsSignIn(page.error())) {
    server.access = Access::kPassword;
  } else if (page.error().Is(reason::kServerFull)) {
    server.full = true;
  } else if (channel.wants_tls()) {
    server.access = Access::kTls;
  } else if (!page.error().Is(reason::kRateLimited)) {
    server.access = Access::kUnreachable;
  }
}

bool IsOurs(const Address& address) {
  return std::ranges::count(platform::Interfaces(), address.host, &platform::Interface::host) > 0;
}

Endpoint EndpointOfAnswer(const Address& address) {
  if (!IsOurs(address) || !ServesEveryInterface(address.port)) return {.address = address};
  return IdentifyOwnServer({.address = {.host = LocalAddress().host, .port = address.port}});
}

NearbyServer ServerOfAnswer(const Address& address, const v1::DiscoveryAnswer& answer) {
  NearbyServer server{.endpoint = {.address = address}, .address = address, .name = answer.name()};
  if (answer.tls()) {
    server.access = Access::kTls;
  } else {
    server.endpoint = EndpointOfAnswer(address);
  }
  return server;
}

// Each is called as soon as it is heard, so that one behind a firewall does not hold up the rest.
std::vector<NearbyServer> ServersOnTheNetwork(const std::string& code) {
  std::atomic<bool> listed = false;
  const auto visit = [&](NearbyServer server, const std::unique_ptr<Channel>& channel) {
    if (server.access != Access::kTls) AskForRooms(*channel, server);
    if (server.Lists(code)) listed = true;
    return server;
  };
  std::vector<std::future<NearbyServer>> visits;
  Broadcast(
      [&](const Address& address, const v1::DiscoveryAnswer& answer) {
        const NearbyServer server = ServerOfAnswer(address, answer);
        visits.push_back(std::async(std::launch::async, visit, server,
                                    std::make_unique<Channel>(server.endpoint)));
      },
      [&] { return listed.load(); });
  std::vector<NearbyServer> servers;
  servers.reserve(visits.size());
  for (auto& pending : visits) servers.push_back(pending.get());
  return servers;
}

std::vector<NearbyServer> ServersOnLoopback() {
  std::vector<NearbyServer> servers;
  for (const Endpoint& endpoint : LocalEndpoints()) {
    NearbyServer server{.endpoint = endpoint, .address = endpoint.address};
    Channel channel(endpoint);
    AskForRooms(channel, server);
    if (server.access != Access::kUnreachable) servers.push_back(std::move(server));
  }
  return servers;
}

// A server with TLS is not called, so only its port can show that it is the one on loopback.
bool AreOneServer(const NearbyServer& on_loopback, const NearbyServer& heard) {
  return on_loopback.endpoint.address == heard.endpoint.address ||
         (on_loopback.access == Access::kTls && heard.access == Access::kTls &&
          on_loopback.address.port == heard.address.port && IsOurs(heard.address));
}

}  // namespace

bool NearbyServer::Lists(const std::string& code) const {
  return !code.empty() && std::ranges::any_of(rooms, [&](const v1::RoomSummary& room) {
    return Folded(room.code()) == Folded(code);
  });
}

std::vector<NearbyServer> ServersHere() {
  std::vector<NearbyServer> servers = ServersOnLoopback();
  std::erase_if(servers, [](const NearbyServer& server) { return !server.callable(); });
  return servers;
}

std::vector<NearbyServer> FindServers(const std::string& code) {
  std::vector<NearbyServer> servers = ServersOnLoopback();
  for (NearbyServer& heard : ServersOnTheNetwork(code)) {
    std::erase_if(servers, [&](const NearbyServer& known) {
      return known.here() && AreOneServer(known, heard);
    });
    servers.push_back(std::move(heard));
  }
  std::ranges::sort(servers, {}, [](const NearbyServer& server) {
    return std::tuple(!server.here(), server.address.host, server.address.port);
  });
  return servers;
}

}  // namespace parlour::client
