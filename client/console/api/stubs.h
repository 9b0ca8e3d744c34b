// Makes a unary call through the generated stub that takes its request.
#pragma once

#include <google/protobuf/message.h>
#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include <memory>

namespace parlour::client {

// stubs.cc must list the call, and `response` must be of the call's type.
grpc::Status CallStub(const std::shared_ptr<grpc::Channel>& channel, grpc::ClientContext& context,
                      const google::protobuf::Message& request,
                      google::protobuf::Message& response);

}  // namespace parlour::client
