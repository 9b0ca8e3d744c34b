// Serves a server-streaming method, whose messages are already serialised.
#pragma once

#include <functional>
#include <memory>

#include "server/transport/grpc/method.h"

namespace parlour::rpc {

// Called when the stream can take a message: at the start, and after each write. It is destroyed
// when the stream ends, so it may own the subscription.
using OnWritable = std::function<void()>;

// Subscribes the stream to a source of messages, or refuses the request.
using StreamHandler = std::function<Result<OnWritable>(Caller, const google::protobuf::Message&,
                                                       const std::shared_ptr<Watcher>&)>;

// Call once the server has started.
void ServeStream(const Method& method, StreamHandler handler);

}  // namespace parlour::rpc
