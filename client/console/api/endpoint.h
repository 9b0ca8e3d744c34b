// A server's address and TLS settings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/console/api/address.h"
#include "client/console/api/api_result.h"

namespace parlour::client {

enum class Reach : std::uint8_t { kThisComputer, kNetwork };

// The CA certificates to trust. Both fields are empty to use the system's.
struct Tls {
  std::string ca_file;  // An absolute path.
  std::string certificates;
};

struct Endpoint {
  Address address;
  std::optional<Tls> tls;
  std::optional<Reach> own;  // Set if a console started this server. See own_server.h.
};

// Trusts the PEM certificates in a file, or the system's authorities if the path is empty.
ApiResult<Tls> ReadTrust(const std::string& ca_file);

// The key under which a server's tokens are saved. A server that a console started keeps its key
// when its port changes. TLS is part of the key, so a token issued over TLS is never sent in plain
// text.
std::string ServerKey(const Endpoint& server);

}  // namespace parlour::client
