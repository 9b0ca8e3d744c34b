// One unary call, from waiting for it to having answered it.
#pragma once

#include <functional>
#include <memory>

#include "server/transport/grpc/queues.h"

namespace parlour::rpc {

template <typename Request, typename Response>
class UnaryCall final : public Step {
 public:
  using Responder = grpc::ServerAsyncResponseWriter<Response>;

  struct Method {
    Queues& queues;
    std::function<void(grpc::ServerContext*, Request*, Responder*, void* tag)> await;
    std::function<void(const Caller&, const Request&, Reply<Response>)> handle;
  };

  // The call belongs to the queue until its last step completes.
  static void Await(std::shared_ptr<const Method> method) {
    auto* call = new UnaryCall(std::move(method));
    call->method_->await(&call->context_, &call->request_, &call->responder_,
                         static_cast<Step*>(call));
  }

  void Completed(bool ok) override {
    if (ok && !started_) {
      started_ = true;
      Await(method_);
      method_->queues.NoteCall();
      method_->handle(CallerOf(context_), request_, [this](Result<Response> result) {
        method_->queues.main().Dispatch([this, answer = std::move(result)] { Finish(answer); });
      });
    }
    if (!started_ || --steps_left_ == 0) delete this;
  }

 private:
  explicit UnaryCall(std::shared_ptr<const Method> method)
      : method_(std::move(method)), hold_(method_->queues.main()) {}

  void Finish(const Result<Response>& result) {
    if (result) {
      responder_.Finish(*result, grpc::Status::OK, static_cast<Step*>(this));
    } else {
      responder_.FinishWithError(StatusOf(result.error(), context_), static_cast<Step*>(this));
    }
  }

  std::shared_ptr<const Method> method_;
  Queue::Hold hold_;
  grpc::ServerContext context_;
  Request request_;
  Responder responder_{&context_};
  bool started_ = false;
  // The answer can be sent, on another thread, before the handler has finished with the request.
  std::atomic<int> steps_left_ = 2;
};

}  // namespace parlour::rpc
