#include "server/transport/grpc/method.h"

#include <fmt/core.h>

namespace parlour::rpc {

// These are the calls that a generated AsyncService makes. gRPC's public generic service would take
// an extra read for each request, and reflection would not list its methods.
AsyncService::AsyncService(const google::protobuf::ServiceDescriptor& descriptor) {
  using grpc::internal::RpcMethod;
  for (int index = 0; index < descriptor.method_count(); ++index) {
    const auto& method = *descriptor.method(index);
    paths_.push_back(fmt::format("/{}/{}", descriptor.full_name(), method.name()));
    // Every stream is served as bidirectional, which is the same on the wire.
    AddMethod(new grpc::internal::RpcServiceMethod(
        paths_.back().c_str(),
        method.server_streaming() ? RpcMethod::BIDI_STREAMING : RpcMethod::NORMAL_RPC, nullptr));
  }
}

Method::Method(Queues& server_queues, AsyncService& owner,
               const google::protobuf::MethodDescriptor& descriptor, bool is_activity)
    : queues(server_queues),
      service(owner),
      index(descriptor.index()),
      request_prototype(*google::protobuf::MessageFactory::generated_factory()->GetPrototype(
          descriptor.input_type())),
      counts_as_activity(is_activity) {}

}  // namespace parlour::rpc
