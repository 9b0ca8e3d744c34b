// A gRPC completion queue, and the helpers that unary and streaming calls share.
#pragma once

#include <grpcpp/alarm.h>
#include <grpcpp/grpcpp.h>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

#include "server/service/game_service.h"
#include "server/transport/listener/relay.h"

namespace parlour::rpc {

// What may stand between a client and gRPC.
struct Peers {
  std::vector<std::string> trusted_proxies;
  const SocketRelay* relay = nullptr;
};

// What gRPC hands back when an asynchronous operation completes.
class Tag {
 public:
  virtual ~Tag() = default;
  virtual void Completed(bool ok) = 0;
};

// An operation of a streaming call. It keeps the call alive until it completes.
template <typename Call>
class Operation final : public Tag {
 public:
  explicit Operation(void (Call::*then)(bool)) : then_(then) {}

  Tag* Begin(std::shared_ptr<Call> call) {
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

// Handlers run on the queue's own threads, because passing a move to another thread costs more than
// making the move.
class Queue : private Tag {
 public:
  explicit Queue(std::unique_ptr<grpc::CompletionQueue> queue) : queue_(std::move(queue)) {}

  // Starting an operation on a queue that has shut down is an error. So the queue shuts down only
  // after Close, once the last WorkGuard has been destroyed.
  class WorkGuard {
   public:
    explicit WorkGuard(Queue& queue) : queue_(queue) { ++queue_.guards_; }
    WorkGuard(const WorkGuard&) = delete;
    WorkGuard& operator=(const WorkGuard&) = delete;
    ~WorkGuard() { queue_.Release(); }

   private:
    Queue& queue_;
  };

  // Returns once the queue has shut down and is empty.
  void Run();
  void Close() { Release(); }
  int guards() const { return guards_; }

  // Runs a task on one of the queue's threads, at once if called from one. The task's call must own
  // a WorkGuard. Writing to sockets straight from the journal's thread would wake the queue once
  // for every write.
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
  std::atomic<int> guards_ = 1;
};

// The result is valid only while the context is.
Caller CallerOf(const grpc::ServerContext& context, const Peers& peers);

// Puts the reason in the call's trailer, and gives the status to finish with.
grpc::Status StatusOf(const Refusal& refusal, grpc::ServerContextBase& context);

}  // namespace parlour::rpc
