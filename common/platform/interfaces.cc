#include "common/platform/interfaces.h"

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <tuple>

#include "common/text/text.h"

namespace parlour::platform {
namespace {

// The networks of containers, virtual machines and VPNs.
bool IsVirtual(const Interface& interface) {
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"br-", "docker", "lxcbr", "openvpn", "podman", "tailscale", "tap", "tun", "utun", "vboxnet",
       "vethernet", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zerotier", "zt"});
  const std::string name = Folded(interface.name);
  return !interface.broadcasts || std::ranges::any_of(kStarts, [&](std::string_view start) {
    return name.starts_with(start);
  });
}

// The address that the default route uses, or 0. Connecting a UDP socket sends nothing.
std::uint32_t RoutedAddress() {
  asio::io_context context;
  asio::ip::udp::socket socket(context);
  asio::error_code error;
  socket.connect({asio::ip::make_address_v4("192.0.2.1"), kDefaultPort}, error);
  return error ? 0 : socket.local_endpoint(error).address().to_v4().to_uint();
}

}  // namespace

std::vector<Interface> Interfaces() {
  constexpr std::uint32_t kLinkLocal =
      0xA9FE;  // 169.254, which an adapter takes when it finds no network.
  std::vector<Interface> interfaces = SystemInterfaces();
  const std::uint32_t routed = interfaces.size() > 1 ? RoutedAddress() : 0;
  std::ranges::sort(interfaces, {}, [routed](const Interface& interface) {
    return std::tuple(interface.address >> 16U == kLinkLocal, IsVirtual(interface),
                      interface.address != routed, interface.address);
  });
  return interfaces;
}

}  // namespace parlour::platform
