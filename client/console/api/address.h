// The address of a server to connect to.
#pragma once

#include <string_view>

#include "common/platform/address.h"
#include "common/result/result.h"

namespace parlour::client {

using platform::Address;

// Reads "HOST", "HOST:PORT", "::1" or "[::1]:PORT".
Result<Address> ReadAddress(std::string_view typed);

bool IsLoopback(const Address& address);

// The server that is meant when none is named.
inline Address LocalAddress() { return {.host = "127.0.0.1"}; }

}  // namespace parlour::client
