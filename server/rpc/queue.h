// The completion queue that every call runs on, and what calls have in common.
#pragma once

#include <grpcpp/grpcpp.h>

#include <atomic>
#include <chrono>
#include <memory>

#include "server/host/host.h"

namespace parlour::rpc {

// An operation on the queue. Its address is its tag.
class Step {
 public:
  virtual ~Step() = default;
  virtual void Completed(bool ok) = 0;
};

// A step of a streaming call, which keeps the call alive while it is on the queue.
template <typename Call>
class Operation final : public Step {
 public:
  explicit Operation(void (Call::*then)(bool)) : then_(then) {}

  Step* Begin(std::shared_ptr<Call> call) {
    call_ = std::move(call);
    return this;
  }
  void Abandon() { call_.reset(); }

  void Completed(bool ok) override {
    const auto call = std::move(call_);
    if (then_ != nullptr) ((*call).*then_)(ok);
  }

 private:
  void (Call::*then_)(bool);
  std::shared_ptr<Call> call_;
};

// Rules run inline on the queue's threads: handing a move to another thread costs more than the
// move does.
class Queue {
 public:
  explicit Queue(std::unique_ptr<grpc::ServerCompletionQueue> queue) : queue_(std::move(queue)) {}

  // Keeps the queue open. Nothing may be started on it once it has shut down, so it shuts down
  // only when it has been closed and the last hold has gone.
  class Hold {
   public:
    explicit Hold(Queue& queue) : queue_(queue) { ++queue_.holds_; }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold() { queue_.Release(); }

   private:
    Queue& queue_;
  };

  // Returns once the queue has shut down and is empty.
  void Run();
  void Close() { Release(); }

  grpc::ServerCompletionQueue* get() { return queue_.get(); }

  void NoteCall() { last_call_.store(std::chrono::steady_clock::now(), std::memory_order_relaxed); }
  void NoteStreams(int change);
  Time IdleFor() const;

 private:
  void Release();

  std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  std::atomic<int> holds_ = 1;
  std::atomic<int> streams_ = 0;
  std::atomic<std::chrono::steady_clock::time_point> last_call_ = std::chrono::steady_clock::now();
};

// The result refers to the context.
Caller CallerOf(const grpc::ServerContext& context);

// Puts the reason in the call's trailer, and gives the status to finish with.
grpc::Status StatusOf(const Refusal& refusal, grpc::ServerContextBase& context);

}  // namespace parlour::rpc
