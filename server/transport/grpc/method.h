// The methods of a gRPC service, registered from its descriptor rather than by generated code.
#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/service_type.h>

#include <deque>
#include <string>

#include "server/transport/grpc/queues.h"

namespace parlour::rpc {

// How many requests for one method can be accepted at once. gRPC queues any further ones.
inline constexpr int kPendingAccepts = 8;

class AsyncService final : public grpc::Service {
 public:
  explicit AsyncService(const google::protobuf::ServiceDescriptor& descriptor);

  using Service::RequestAsyncBidiStreaming;
  using Service::RequestAsyncUnary;

 private:
  std::deque<std::string> paths_;  // gRPC keeps pointers to these.
};

// What a call needs in order to accept requests for one method.
struct Method {
  Method(Queues& server_queues, AsyncService& owner,
         const google::protobuf::MethodDescriptor& descriptor, bool is_activity);

  Queues& queues;
  AsyncService& service;
  int index;
  const google::protobuf::Message& request_prototype;
  bool counts_as_activity;  // Whether its calls put off --stop-when-idle.
  Peers peers;
};

}  // namespace parlour::rpc
