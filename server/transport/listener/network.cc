#include "server/transport/listener/network.h"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include "common/base/text.h"
#include "server/transport/listener/endpoints.h"

namespace parlour {
namespace {

std::vector<std::string> InterfaceAddresses() {
  std::vector<std::string> addresses;
  for (const platform::Interface& interface : platform::Interfaces()) {
    addresses.push_back(interface.host);
  }
  return addresses;
}

}  // namespace

std::set<asio::ip::tcp::endpoint> Resolve(const ListenAddress& address) {
  using asio::ip::tcp;
  const std::string& host = address.host;
  asio::io_context context;
  asio::error_code error;
  const auto found = tcp::resolver(context).resolve(
      host.starts_with('[') ? host.substr(1, host.size() - 2) : host, std::to_string(address.port),
      tcp::resolver::numeric_service, error);
  return {found.begin(), found.end()};
}

std::string ListenAddress::ToString() const { return fmt::format("{}:{}", host, port); }

Result<ListenAddress, std::string> ReadListenAddress(const std::string& text) {
  ListenAddress address{.host = text};
  if (const auto colon = text.rfind(':'); colon != std::string::npos && !text.ends_with(']')) {
    const auto port = ParseInteger(text.substr(colon + 1)).value_or(-1);
    if (port < 0 || port > platform::kLargestPort) {
      return fmt::format("The port in '{}' must be a number from 0 to {}.", Excerpt(text),
                         platform::kLargestPort);
    }
    address = {text.substr(0, colon), static_cast<int>(port)};
  }
  if (address.host.empty()) address.host = "0.0.0.0";
  if (ParseInteger(address.host) ||
      (address.host.find(':') != std::string::npos && !address.host.ends_with(']'))) {
    return fmt::format("Write '{}' as HOST:PORT, such as 0.0.0.0:7952 or [::1]:7952.",
                       Excerpt(text));
  }
  return address;
}

ListenAddress SeenFromHere(ListenAddress address) {
  if (address.host == "0.0.0.0" || address.host == "[::]") address.host = "127.0.0.1";
  return address;
}

std::vector<std::string> ReachableHosts(const ListenAddress& address) {
  for (const auto& endpoint : Resolve(address)) {
    if (endpoint.address().is_unspecified()) return InterfaceAddresses();
    if (!endpoint.address().is_loopback()) return {address.host};
  }
  return {};
}

std::vector<std::string> OutwardIpv4Hosts(const ListenAddress& address) {
  std::vector<std::string> hosts;
  for (const auto& endpoint : Resolve(address)) {
    const asio::ip::address host = endpoint.address();
    if (host.is_unspecified()) return {"0.0.0.0"};  // Listening on [::] covers IPv4 too.
    if (host.is_v4() && !host.is_loopback()) hosts.push_back(host.to_string());
  }
  return hosts;
}

}  // namespace parlour
