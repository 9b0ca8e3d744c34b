#include "client/console/api/local_server.h"

#include "client/console/api/api_client.h"
#include "client/console/api/own_server.h"
#include "common/platform/interfaces.h"

namespace parlour::client {
namespace {

std::vector<Address> NetworkAddresses(int port) {
  std::vector<Address> addresses;
  for (const platform::Interface& interface : platform::Interfaces()) {
    addresses.push_back({.host = interface.host, .port = port});
  }
  return addresses;
}

LocalServer ServerAt(const Endpoint& endpoint, Reach reach) {
  if (reach == Reach::kThisComputer) return {.endpoint = endpoint};
  return {.endpoint = endpoint, .network_addresses = NetworkAddresses(endpoint.address.port)};
}

}  // namespace

std::vector<Address> AddressesForOthers(const Address& server) {
  if (!IsLoopback(server) || !ServesEveryInterface(server.port)) return {server};
  const std::vector<Address> addresses = NetworkAddresses(server.port);
  return addresses.empty() ? std::vector{server} : addresses;
}

ApiResult<LocalServer> FindOrStartLocalServer(Reach reach) {
  if (ApiClient({.address = LocalAddress()}).Answers()) {
    const Endpoint usual = IdentifyOwnServer({.address = LocalAddress()});
    if (ServesEveryInterface(usual.address.port)) return ServerAt(usual, Reach::kNetwork);
    if (reach == Reach::kThisComputer) return ServerAt(usual, reach);
  }
  const auto own = FindOrStartOwnServer(reach, platform::kDefaultPort);
  PARLOUR_TRY(own);
  return ServerAt(*own, reach);
}

std::vector<Endpoint> LocalEndpoints() {
  const Endpoint usual = IdentifyOwnServer({.address = LocalAddress()});
  std::vector<Endpoint> endpoints = RunningOwnServers();
  std::erase_if(endpoints, [&](const Endpoint& own) { return own.own == usual.own; });
  endpoints.insert(endpoints.begin(), usual);
  return endpoints;
}

// Only such a server answers at a second loopback address.
bool ServesEveryInterface(int port) {
  return ApiClient({.address = {.host = "127.0.0.2", .port = port}}).Answers();
}

}  // namespace parlour::client
