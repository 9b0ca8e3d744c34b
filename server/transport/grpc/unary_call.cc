#include "server/transport/grpc/unary_call.h"

#include <grpcpp/impl/codegen/proto_utils.h>

namespace parlour::rpc {
namespace {

struct UnaryMethod : Method {
  UnaryHandler handler;
};

// One call, from waiting for a request to having answered it. It deletes itself when that is done.
class UnaryCall final : public Tag {
 public:
  static void Accept(std::shared_ptr<const UnaryMethod> method) {
    auto* call = new UnaryCall(std::move(method));
    grpc::ServerCompletionQueue* queue = call->method_->queues.arrivals();
    call->method_->service.RequestAsyncUnary(call->method_->index, &call->context_,
                                             call->request_.get(), &call->responder_, queue, queue,
                                             static_cast<Tag*>(call));
  }

  void Completed(bool ok) override {
    if (ok && !started_) {
      started_ = true;
      Accept(method_);
      if (method_->counts_as_activity) method_->queues.NoteCall();
      method_->handler(CallerOf(context_, method_->peers), *request_,
                       [this](const auto& result) { Reply(result); });
    }
    if (!started_ || --steps_left_ == 0) delete this;
  }

 private:
  explicit UnaryCall(std::shared_ptr<const UnaryMethod> method)
      : method_(std::move(method)),
        guard_(method_->queues.main()),
        request_(method_->request_prototype.New()) {}

  void Reply(const Result<const google::protobuf::Message*>& result) {
    if (result) {
      const grpc::Slice bytes((*result)->SerializeAsString());
      response_ = grpc::ByteBuffer(&bytes, 1);
    } else {
      status_ = StatusOf(result.error(), context_);
    }
    method_->queues.main().Dispatch(
        [this] { responder_.Finish(response_, status_, static_cast<Tag*>(this)); });
  }

  std::shared_ptr<const UnaryMethod> method_;
  Queue::WorkGuard guard_;
  grpc::ServerContext context_;
  std::unique_ptr<google::protobuf::Message> request_;
  grpc::ByteBuffer response_;
  grpc::Status status_;
  grpc::ServerAsyncResponseWriter<grpc::ByteBuffer> responder_{&context_};
  bool started_ = false;
  // The handler must return and the response must be sent. These may happen in either order.
  std::atomic<int> steps_left_ = 2;
};

}  // namespace

void ServeUnary(const Method& method, UnaryHandler handler) {
  const auto shared = std::make_shared<const UnaryMethod>(UnaryMethod{method, std::move(handler)});
  for (int count = 0; count < kPendingAccepts; ++count) UnaryCall::Accept(shared);
}

}  // namespace parlour::rpc
