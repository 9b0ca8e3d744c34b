// Where a server is, as people type it.
#pragma once

#include <string>
#include <string_view>

#include "common/base/result.h"
#include "common/platform/interfaces.h"

namespace parlour::client {

struct Address {
  std::string host;
  int port = platform::kDefaultPort;

  bool operator==(const Address&) const = default;
};

// Reads "HOST", "HOST:PORT", "::1" or "[::1]:PORT".
Result<Address> ReadAddress(std::string_view typed);

// "HOST:PORT", with an IPv6 host in brackets.
std::string FormatAddress(const Address& address);

bool IsLoopback(const Address& address);

// The server that is meant when none is named.
inline Address LocalAddress() { return {.host = "127.0.0.1"}; }

}  // namespace parlour::client
