// A host and a port, as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/platform/interfaces.h"

namespace parlour::platform {

struct Address {
  std::string host;  // An IPv6 address has no brackets.
  int port = kDefaultPort;

  bool operator==(const Address&) const = default;
};

// Splits "HOST", "HOST:PORT", ":PORT", "::1" or "[::1]:PORT". Gives nothing unless the port is from
// 0 to 65535. The host is not checked.
std::optional<Address> ParseAddress(std::string_view text);

// "HOST:PORT", with an IPv6 host in brackets.
std::string FormatAddress(const Address& address);

// Where a browser opens the server at this address.
inline std::string WebUrl(const Address& address, bool tls) {
  return (tls ? "https://" : "http://") + FormatAddress(address);
}

}  // namespace parlour::platform
