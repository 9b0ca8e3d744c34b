// The table of the API's unary calls. The gRPC server registers a handler for each row.
#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include <functional>
#include <span>

#include "server/service/game_service.h"

namespace parlour {

// The response is valid only while the callback runs.
using MessageReply = Reply<const google::protobuf::Message*>;

struct ApiCall {
  const google::protobuf::MethodDescriptor* method;
  Access access;
  std::function<void(GameService&, const Caller&, const google::protobuf::Message&, MessageReply)>
      handler;

  // Checks that the caller may make the call, and then runs it. The request must be of the method's
  // input type.
  void Run(GameService& service, Caller caller, const google::protobuf::Message& request,
           MessageReply reply) const;
};

std::span<const ApiCall> ApiCalls();

}  // namespace parlour
