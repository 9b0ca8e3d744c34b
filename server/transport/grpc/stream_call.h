// Serves a streaming method, whose responses are already serialised.
#pragma once

#include <functional>
#include <memory>

#include "server/transport/grpc/method.h"

namespace parlour::rpc {

// These are destroyed when the stream ends, so they may own its subscription.
struct StreamCallbacks {
  // Called when the stream can take a message: at the start, and after each write.
  std::function<void()> on_writable;
  // Takes each request after the first. Empty if the method has only one.
  std::function<void(google::protobuf::Message&)> on_request;
};

// Takes the first request, and subscribes the stream to a source of messages or refuses.
using StreamHandler = std::function<Result<StreamCallbacks>(
    Caller, const google::protobuf::Message&, const std::shared_ptr<Watcher>&)>;

// Call once the server has started.
void ServeStream(const Method& method, StreamHandler handler);

}  // namespace parlour::rpc
