#include "server/system/network.h"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include "common/base/text.h"

namespace parlour {
namespace {

using asio::ip::tcp;

std::vector<tcp::endpoint> Resolve(const ListenAddress& address) {
  const std::string& host = address.host;
  asio::io_context context;
  asio::error_code error;
  const auto found = tcp::resolver(context).resolve(
      host.starts_with('[') ? host.substr(1, host.size() - 2) : host, std::to_string(address.port),
      tcp::resolver::numeric_service, error);
  return {found.begin(), found.end()};
}

asio::error_code TryToBind(const tcp::endpoint& endpoint) {
  asio::io_context context;
  tcp::acceptor acceptor(context);
  try {
    acceptor = tcp::acceptor(context, endpoint);
  } catch (const asio::system_error& error) {
    return error.code();
  }
  return {};
}

std::vector<std::string> InterfaceAddresses() {
  std::vector<std::string> addresses;
  for (const machine::Interface& interface : machine::Interfaces()) {
    addresses.push_back(interface.host);
  }
  return addresses;
}

}  // namespace

std::string ListenAddress::ToString() const { return fmt::format("{}:{}", host, port); }

Result<ListenAddress, std::string> ReadListenAddress(const std::string& text) {
  ListenAddress address{.host = text};
  if (const auto colon = text.rfind(':'); colon != std::string::npos && !text.ends_with(']')) {
    const auto port = ParseInteger(text.substr(colon + 1)).value_or(-1);
    if (port < 0 || port > machine::kLargestPort) {
      return fmt::format("The port in '{}' must be a number from 0 to {}.", Excerpt(text),
                         machine::kLargestPort);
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

Result<Ok, std::string> CheckCanListen(const ListenAddress& address) {
  asio::error_code last_error = asio::error::host_not_found;
  bool usable = false;
  for (const auto& endpoint : Resolve(address)) {
    last_error = TryToBind(endpoint);
    if (last_error == asio::error::address_in_use) {
      return fmt::format(
          "Cannot listen on {}: port {} is already in use. Stop the program that has it, or choose "
          "another with --listen.",
          address.ToString(), address.port);
    }
    usable = usable || !last_error;
  }
  if (usable) return Ok{};
  return fmt::format("Cannot listen on {}: {}.", CleanLine(address.ToString()),
                     last_error.message());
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
    if (host.is_unspecified()) return {"0.0.0.0"};  // gRPC serves both families on [::].
    if (host.is_v4() && !host.is_loopback()) hosts.push_back(host.to_string());
  }
  return hosts;
}

}  // namespace parlour
