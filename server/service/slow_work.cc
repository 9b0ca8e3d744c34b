#include "server/service/slow_work.h"

#include <algorithm>
#include <vector>

namespace parlour {
namespace {

constexpr std::size_t kMostWaiting = 256;

// A payer may use a tenth of a thread's time, and may save up that share of two seconds.
constexpr int kTimeCharged = 10;
constexpr Time kMostSavedUp = std::chrono::seconds(2);

}  // namespace

void SlowWork::Run(const std::string& payer, Task task) {
  std::unique_lock lock(mutex_);
  Account& account = accounts_[payer];
  if (stopped_ || account.waiting.size() == kMostWaiting) {
    const Refusal refusal = stopped_.value_or(
        Refuse(reason::kRateLimited, "Up to {most} slow calls may wait at once. Slow down.",
               "most"_a = kMostWaiting));
    lock.unlock();
    task(refusal);
    return;
  }
  account.waiting.push_back(std::move(task));
  if (std::exchange(account.scheduled, true)) return;
  const Time start = account.paid_up_to;
  lock.unlock();
  clock_.RunAtLowPriority(start, [this, payer] { RunNext(payer); });
}

void SlowWork::RunNext(const std::string& payer) {
  std::unique_lock lock(mutex_);
  Account& account = accounts_.at(payer);  // It is not evicted while it is scheduled.
  if (account.waiting.empty()) return;     // Stop has taken the tasks.
  const Task task = std::move(account.waiting.front());
  account.waiting.pop_front();
  lock.unlock();

  const Time began = clock_.Now();
  task(Ok{});
  const Time taken = clock_.Now() - began;

  lock.lock();
  account.paid_up_to = std::max(account.paid_up_to, began - kMostSavedUp) + (kTimeCharged * taken);
  account.scheduled = !account.waiting.empty();
  if (!account.scheduled) return;
  const Time start = account.paid_up_to;
  lock.unlock();
  clock_.RunAtLowPriority(start, [this, payer] { RunNext(payer); });
}

void SlowWork::Stop(const Refusal& refusal) {
  std::vector<Task> refused;
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = refusal;
    for (auto& [payer, account] : accounts_) {
      std::ranges::move(std::exchange(account.waiting, {}), std::back_inserter(refused));
    }
  }
  for (const Task& task : refused) task(refusal);
}

void SlowWork::EvictIdle() {
  const Time long_ago = clock_.Now() - kMostSavedUp;
  const std::scoped_lock lock(mutex_);
  std::erase_if(accounts_, [&](const auto& entry) {
    return !entry.second.scheduled && entry.second.paid_up_to < long_ago;
  });
}

}  // namespace parlour
