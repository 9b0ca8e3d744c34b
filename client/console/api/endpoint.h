// A server and the way to talk to it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/console/api/address.h"
#include "client/console/api/api_result.h"

namespace parlour::client {

enum class Reach : std::uint8_t { kThisComputer, kNetwork };

// Whom to trust. Both are empty for the system's authorities.
struct Tls {
  std::string ca_file;  // An absolute path.
  std::string certificates;
};

struct Endpoint {
  Address address;
  std::optional<Tls> tls;
  std::optional<Reach> own;  // Which of the two servers that the client starts it is, if either.
};

// Trusts the PEM certificates in a file, or the system's authorities if the path is empty.
ApiResult<Tls> ReadTrust(const std::string& ca_file);

// What tokens are remembered under. An own server keeps it when its port changes, and a token
// that was given over TLS is never found for a plain connection.
std::string ServerKey(const Endpoint& server);

}  // namespace parlour::client
