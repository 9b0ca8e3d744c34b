// Runs slow work away from the threads that serve calls, and shares the time for it fairly.
#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <unordered_map>

#include "server/service/clock.h"

namespace parlour {

// Each payer, a player or an address, has one task running at a time, in the order given. A payer
// who has used more than their share of a thread's time waits for the next.
class SlowWork {
 public:
  // Called exactly once, and given a refusal if it must not do its work.
  using Task = std::function<void(const Result<>& admitted)>;

  explicit SlowWork(Clock& clock) : clock_(clock) {}

  void Run(const std::string& payer, Task task);

  // Gives this refusal to the tasks that are waiting, and to all later ones.
  void Stop(const Refusal& refusal);

  void EvictIdle();

 private:
  struct Account {
    std::deque<Task> waiting;
    bool scheduled = false;
    Time paid_up_to{};
  };

  void RunNext(const std::string& payer);

  Clock& clock_;
  std::mutex mutex_;
  std::unordered_map<std::string, Account> accounts_;
  std::optional<Refusal> stopped_;
};

}  // namespace parlour
