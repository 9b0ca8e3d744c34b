// Serves a unary method on the completion queue.
#pragma once

#include <functional>

#include "server/transport/calls.h"
#include "server/transport/grpc/method.h"

namespace parlour::rpc {

using UnaryHandler = std::function<void(Caller, const google::protobuf::Message&, MessageReply)>;

// Call once the server has started.
void ServeUnary(const Method& method, UnaryHandler handler);

}  // namespace parlour::rpc
