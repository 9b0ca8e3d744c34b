#include "server/transport/listener/network.h"

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/host_name.hpp>
#include <asio/ip/tcp.hpp>

#include "common/text/text.h"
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

std::set<asio::ip::tcp::endpoint> Resolve(const platform::Address& address) {
  using asio::ip::tcp;
  asio::io_context context;
  asio::error_code error;
  const auto found = tcp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                    tcp::resolver::numeric_service, error);
  return {found.begin(), found.end()};
}

Result<platform::Address, std::string> ReadListenAddress(const std::string& text) {
  const auto parsed = platform::ParseAddress(text);
  if (!parsed) {
    return fmt::format("The port in '{}' must be a number from 0 to {}.", Excerpt(text),
                       platform::kLargestPort);
  }
  platform::Address address = *parsed;
  const bool bracketed = text.starts_with('[');
  if (address.host.empty() && !bracketed) address.host = "0.0.0.0";
  if (address.host.empty() || ParseInteger(address.host) ||
      (address.host.find(':') != std::string::npos && !bracketed)) {
    return fmt::format("Write '{}' as HOST:PORT, such as 0.0.0.0:7952 or [::1]:7952.",
                       Excerpt(text));
  }
  return address;
}

platform::Address LocalConnectAddress(platform::Address address) {
  if (address.host == "0.0.0.0" || address.host == "::") address.host = "127.0.0.1";
  return address;
}

std::vector<std::string> ReachableHosts(const platform::Address& address) {
  for (const auto& endpoint : Resolve(address)) {
    if (endpoint.address().is_unspecified()) return InterfaceAddresses();
    if (!endpoint.address().is_loopback()) return {address.host};
  }
  return {};
}

std::vector<std::string> ExternalIpv4Hosts(const platform::Address& address) {
  std::vector<std::string> hosts;
  for (const auto& endpoint : Resolve(address)) {
    const asio::ip::address host = endpoint.address();
    if (host.is_unspecified()) return {"0.0.0.0"};  // Listening on [::] covers IPv4 too.
    if (host.is_v4() && !host.is_loopback()) hosts.push_back(host.to_string());
  }
  return hosts;
}

bool IsLoopback(const std::string& host) {
  return host == "localhost" || host == "::1" || (host.starts_with("127.") && CanonicalIp(host));
}

bool IsAnotherDevice(const std::string& address) {
  return !IsLoopback(address) &&
         std::ranges::count(platform::SystemInterfaces(), address, &platform::Interface::host) == 0;
}

bool IsOwnAddress(const platform::Address& listen, const std::vector<std::string>& names,
                  const std::string& typed, const std::string& peer) {
  const auto address = platform::ParseAddress(Folded(typed));
  if (!address || address->port != listen.port) return false;
  // Every computer has a loopback address, so it means this one only to a client that is here too.
  if (IsLoopback(address->host)) {
    const std::string local = LocalConnectAddress(listen).host;
    return IsLoopback(peer) && IsLoopback(local) &&
           (address->host == local || address->host == "localhost");
  }
  const auto has_it = [&](const std::vector<std::string>& hosts) {
    return std::ranges::count(hosts, address->host) > 0;
  };
  return has_it(ReachableHosts(listen)) || has_it(names) || has_it(MachineNames());
}

std::vector<std::string> MachineNames() {
  asio::error_code ignored;
  const std::string machine = Folded(asio::ip::host_name(ignored));
  return {machine, machine.substr(0, machine.find('.')) + ".local"};
}

std::optional<std::string> CanonicalIp(const std::string& text) {
  asio::error_code error;
  const asio::ip::address address = asio::ip::make_address(text, error);
  if (error) return std::nullopt;
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address.to_string();
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
}

std::string PeerAddress(int socket) {
  asio::ip::tcp::endpoint peer;
  auto size = static_cast<socklen_t>(peer.capacity());
  if (getpeername(socket, peer.data(), &size) != 0) return "";
  return CanonicalIp(peer.address().to_string()).value_or("");
}

// Each proxy appends the address that it was called from, so the list is read from its end.
std::string ClientAddress(std::string peer, std::string_view forwarded,
                          const std::vector<std::string>& proxies) {
  while (!forwarded.empty() && std::ranges::count(proxies, peer) > 0) {
    const std::size_t start = forwarded.rfind(',') + 1;
    const auto earlier = CanonicalIp(CleanLine(forwarded.substr(start)));
    if (!earlier) break;
    peer = *earlier;
    forwarded = forwarded.substr(0, std::max<std::size_t>(start, 1) - 1);
  }
  return peer;
}

}  // namespace parlour
