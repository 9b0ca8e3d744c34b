#include "server/transport/grpc/health.h"

#include "server/transport/grpc/stream_call.h"
#include "server/transport/grpc/unary_call.h"

namespace parlour::rpc {
namespace {

const google::protobuf::ServiceDescriptor& HealthDescriptor() {
  return *grpc::health::v1::HealthCheckRequest::descriptor()->file()->service(0);
}

}  // namespace

Health::Health() : service_(HealthDescriptor()) {}

void Health::Serve(Queues& queues) {
  using google::protobuf::Message;
  const auto method = [&](const char* name) {
    return Method(queues, service_, *HealthDescriptor().FindMethodByName(name),
                  /*is_activity=*/false);
  };
  ServeUnary(method("Check"),
             [this](const Caller&, const Message& request, const MessageReply& reply) {
               const std::scoped_lock lock(mutex_);
               const Response response = Answer(static_cast<const Request&>(request));
               if (response.status() == Response::SERVICE_UNKNOWN) {
                 reply(Refuse({.status = StatusCode::kNotFound}, "There is no such service."));
               } else {
                 reply(&response);
               }
             });
  ServeStream(method("Watch"), [this](const Caller&, const Message& request,
                                      const std::shared_ptr<Watcher>& stream) {
    const auto watch = std::make_shared<Watch>(Watch{stream, static_cast<const Request&>(request)});
    const std::scoped_lock lock(mutex_);
    std::erase_if(watches_, std::mem_fn(&std::weak_ptr<Watch>::expired));
    watches_.push_back(watch);
    return StreamCallbacks{.on_writable = [this, watch] {
      const std::scoped_lock later_lock(mutex_);
      watch->writable = true;
      Update(*watch);
    }};
  });
}

void Health::Stop() {
  const std::scoped_lock lock(mutex_);
  serving_ = false;
  for (const auto& weak : watches_) {
    if (const auto watch = weak.lock()) Update(*watch);
  }
}

Health::Response Health::Answer(const Request& request) const {
  const std::string& name = request.service();
  const auto* known = google::protobuf::DescriptorPool::generated_pool();
  Response response;
  response.set_status(serving_ ? Response::SERVING : Response::NOT_SERVING);
  if (!name.empty() && known->FindServiceByName(name) == nullptr) {
    response.set_status(Response::SERVICE_UNKNOWN);
  }
  return response;
}

void Health::Update(Watch& watch) const {
  if (!watch.writable) return;
  if (watch.reported != serving_) {
    watch.reported = serving_;
    watch.writable = false;
    watch.stream->Send(Answer(watch.request).SerializeAsString(), /*revision=*/0);
  } else if (!serving_) {
    watch.stream->End(Ok{});
  }
}

}  // namespace parlour::rpc
