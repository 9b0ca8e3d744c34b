#include "server/transport/grpc/queues.h"

#include <algorithm>

namespace parlour::rpc {
namespace {

// A queue whose thread does not poll. A polling thread would also read the main queue's sockets.
class NonPollingQueue final : public grpc::CompletionQueue {
 public:
  NonPollingQueue()
      : CompletionQueue(grpc_completion_queue_attributes{GRPC_CQ_CURRENT_VERSION, GRPC_CQ_NEXT,
                                                         GRPC_CQ_NON_POLLING, nullptr}) {}
};

}  // namespace

void Queues::Start() {
  const unsigned threads = std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U);
  while (main_threads_.size() < threads) main_threads_.emplace_back([this] { main_.Run(); });
}

// Every call has a WorkGuard on the main queue, so the others are empty once that has drained.
void Queues::Stop() {
  main_.Close();
  main_threads_.clear();
  for (Queue& queue : extra_) queue.Close();
  extra_threads_.clear();
}

Queue& Queues::ForStream() {
  constexpr int kStreamsOnAQueue = 1'500;
  if (streams_ < kStreamsOnAQueue) return main_;
  const std::scoped_lock lock(mutex_);
  for (Queue& queue : extra_) {
    if (queue.guards() < kStreamsOnAQueue) return queue;
  }
  Queue& queue = extra_.emplace_back(std::make_unique<NonPollingQueue>());
  extra_threads_.emplace_back([&queue] { queue.Run(); });
  return queue;
}

void Queues::NoteStreams(int change) {
  NoteCall();
  streams_ += change;
}

Time Queues::IdleFor() const {
  if (streams_ > 0) return {};
  return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - last_call_.load());
}

}  // namespace parlour::rpc
