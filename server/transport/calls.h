// The table of the API's unary calls. gRPC and HTTP each serve every row.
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

  // Checks that the caller may make the call, and then runs it, on another thread if it is slow.
  // The request must be of the method's input type.
  void Run(GameService& service, Caller caller, const google::protobuf::Message& request,
           MessageReply reply) const;
};

std::span<const ApiCall> ApiCalls();
const ApiCall& SubmitMoveCall();

// The limit on one request, on every transport.
inline constexpr int kLargestRequestBytes = 256 * 1024;

// For a connection that is over one of the listener's limits.
inline Refusal ServerFull() {
  return Refuse(reason::kServerFull, "The server is full. Try again later.");
}

// The token in an Authorization header, or an empty string.
std::string_view BearerToken(std::string_view header);

// Counts and logs a refusal that is about to be sent, and gives it as the API's message.
v1::Failure ReportRefusal(const Refusal& refusal);

}  // namespace parlour
