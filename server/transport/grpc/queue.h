// A completion queue on which calls run, and what calls have in common.
#pragma once

#include <grpcpp/alarm.h>
#include <grpcpp/grpcpp.h>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

#include "server/service/game_service.h"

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
class Queue : private Step {
 public:
  explicit Queue(std::unique_ptr<grpc::CompletionQueue> queue) : queue_(std::move(queue)) {}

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
  int holds() const { return holds_; }

  // Runs a task on one of the queue's threads: at once, if this is one. The task must own a Hold.
  // The journal's thread could write to the sockets itself, but would wake the queue for each.
  template <typename Task>
  void Dispatch(Task task) {
    if (OnOwnThread()) {
      task();
    } else {
      Post(std::move(task));
    }
  }

  grpc::CompletionQueue* get() { return queue_.get(); }

 private:
  bool OnOwnThread() const;
  void Post(std::function<void()> task);
  void Completed(bool ok) override;
  void Release();

  std::unique_ptr<grpc::CompletionQueue> queue_;
  std::mutex mutex_;
  std::deque<std::function<void()>> posted_;  // The alarm is set while there are any.
  grpc::Alarm alarm_;
  std::atomic<int> holds_ = 1;
};

// The result refers to the context.
Caller CallerOf(const grpc::ServerContext& context);

// Puts the reason in the call's trailer, and gives the status to finish with.
grpc::Status StatusOf(const Refusal& refusal, grpc::ServerContextBase& context);

}  // namespace parlour::rpc
