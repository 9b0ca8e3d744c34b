#include "client/link/local_server.h"

#include "client/link/link.h"
#include "client/link/own_server.h"
#include "machine/interfaces.h"

namespace parlour::client {
namespace {

LocalServer ServerAt(const Endpoint& endpoint, Reach reach) {
  LocalServer server{.endpoint = endpoint};
  if (reach == Reach::kThisComputer) return server;
  for (const machine::Interface& interface : machine::Interfaces()) {
    server.network_addresses.push_back({.host = interface.host, .port = endpoint.address.port});
  }
  return server;
}

}  // namespace

Reply<LocalServer> FindOrStartLocalServer(Reach reach) {
  if (Link({.address = LocalAddress()}).Answers()) {
    const Endpoint usual = Recognised({.address = LocalAddress()});
    if (ServesEveryInterface(usual.address.port)) return ServerAt(usual, Reach::kNetwork);
    if (reach == Reach::kThisComputer) return ServerAt(usual, reach);
  }
  const auto own = FindOrStartOwnServer(reach, machine::kDefaultPort);
  PARLOUR_TRY(own);
  return ServerAt(*own, reach);
}

std::vector<Endpoint> LocalEndpoints() {
  const Endpoint usual = Recognised({.address = LocalAddress()});
  std::vector<Endpoint> endpoints = RunningOwnServers();
  std::erase_if(endpoints, [&](const Endpoint& own) { return own.own == usual.own; });
  endpoints.insert(endpoints.begin(), usual);
  return endpoints;
}

// Only such a server answers at a second loopback address.
bool ServesEveryInterface(int port) {
  return Link({.address = {.host = "127.0.0.2", .port = port}}).Answers();
}

}  // namespace parlour::client
