#include "client/console/api/address.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "common/base/text.h"

namespace parlour::client {
namespace {

bool FitsHost(unsigned char letter) {
  return std::isalnum(letter) != 0 ||
         std::string_view(".-_:%").find(static_cast<char>(letter)) != std::string_view::npos;
}

}  // namespace

Result<Address> ReadAddress(std::string_view typed) {
  Address address{.host = Folded(typed)};
  std::string& host = address.host;
  const auto colon = host.rfind(':');
  if (std::ranges::count(host, ':') == 1 || host.find("]:") != std::string::npos) {
    const auto port = ParseInteger(host.substr(colon + 1)).value_or(0);
    address.port = port <= platform::kLargestPort && port > 0 ? static_cast<int>(port) : 0;
    host.erase(colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || address.port == 0 || !std::ranges::all_of(host, FitsHost)) {
    return Refuse(reason::kBadRequest,
                  "\"{}\" is not an address. Give HOST or HOST:PORT, as in 192.168.1.20:{}.",
                  Excerpt(typed), platform::kDefaultPort);
  }
  return address;
}

std::string FormatAddress(const Address& address) {
  if (address.host.find(':') != std::string::npos) {
    return fmt::format("[{}]:{}", address.host, address.port);
  }
  return fmt::format("{}:{}", address.host, address.port);
}

bool IsLoopback(const Address& address) {
  return address.host == "localhost" || address.host == "::1" || address.host.starts_with("127.");
}

}  // namespace parlour::client
