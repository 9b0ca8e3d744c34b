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

  // Call the first once the server has started, and the second once it has shut down.
  void Start();
  void Stop();

  // Every call arrives on the main queue, and unary calls stay there.
  Queue& main() { return main_; }
  grpc::ServerCompletionQueue* arrivals() const { return arrivals_; }

  // Debian's gRPC searches all of a queue's pending operations as each one completes, and an open
  // stream always has one. So a crowd is spread over further queues, each with a thread.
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
  std::list<Queue> further_;
  std::vector<std::jthread> further_threads_;
  std::atomic<int> streams_ = 0;
  std::atomic<std::chrono::steady_clock::time_point> last_call_ = std::chrono::steady_clock::now();
};

}  // namespace parlour::rpc
