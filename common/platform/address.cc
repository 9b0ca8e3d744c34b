#include "common/platform/address.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/text/text.h"

namespace parlour::platform {

std::optional<Address> ParseAddress(std::string_view text) {
  int port = kDefaultPort;
  if (std::ranges::count(text, ':') == 1 || text.find("]:") != std::string_view::npos) {
    const auto colon = text.rfind(':');
    const auto number = ParseInteger(text.substr(colon + 1)).value_or(-1);
    if (number < 0 || number > kLargestPort) return std::nullopt;
    port = static_cast<int>(number);
    text = text.substr(0, colon);
  }
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  return Address{std::string(text), port};
}

std::string FormatAddress(const Address& address) {
  if (address.host.find(':') != std::string::npos) {
    return fmt::format("[{}]:{}", address.host, address.port);
  }
  return fmt::format("{}:{}", address.host, address.port);
}

}  // namespace parlour::platform
