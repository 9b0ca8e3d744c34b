// The API's unary calls over HTTP, by the Connect protocol, as JSON or binary Protobuf.
#pragma once

#include <cstdint>
#include <string>

#include "server/transport/calls.h"
#include "server/transport/http/message.h"

namespace parlour::http {

enum class Encoding : std::uint8_t { kBinary, kJson };

Result<> Decode(Encoding encoding, const std::string& bytes, google::protobuf::Message& message);

// JSON has the field names of the protos.
std::string Encode(Encoding encoding, const google::protobuf::Message& message);

// Serves a request for /PACKAGE.SERVICE/METHOD. `address` is the client's, behind any proxy.
void ServeCall(GameService& service, const Request& request, const std::string& address,
               const Respond& respond);

}  // namespace parlour::http
