// The server's completion queues, their threads, and when they were last used.
#pragma once

#include <atomic>
#include <chrono>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

#include "server/transport/grpc/queue.h"

namespace parlour::rpc {

class Queues {
 public:
  explicit Queues(grpc::ServerBuilder& builder) : Queues(builder.AddCompletionQueue()) {}
  Queues(const Queues&) = delete;
  Queues& operator=(const Queues&) = delete;

  // Call Start after the gRPC server has started, and Stop after it has shut down.
  void Start();
  void Stop();

  // Every call arrives on the main queue, and unary calls stay there.
  Queue& main() { return main_; }
  grpc::ServerCompletionQueue* arrivals() const { return arrivals_; }

  // Debian's gRPC searches all of a queue's pending operations as each one completes, and an open
  // stream always has one. So when there are many streams they are spread over extra queues, each
  // with its own thread.
  Queue& ForStream();

  void NoteCall() { last_call_.store(std::chrono::steady_clock::now(), std::memory_order_relaxed); }
  void NoteStreams(int change);
  Time IdleFor() const;

 private:
  explicit Queues(std::unique_ptr<grpc::ServerCompletionQueue> queue)
      : arrivals_(queue.get()), main_(std::move(queue)) {}

  grpc::ServerCompletionQueue* arrivals_;
  Queue main_;
  std::vector<std::jthread> main_threads_;
  std::mutex mutex_;
  std::list<Queue> extra_;
  std::vector<std::jthread> extra_threads_;
  std::atomic<int> streams_ = 0;
  std::atomic<std::chrono::steady_clock::time_point> last_call_ = std::chrono::steady_clock::now();
};

}  // namespace parlour::rpc
