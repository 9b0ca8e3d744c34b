// A clock that moves only when a test moves it, and runs its tasks on the test's thread.
#pragma once

#include <map>

#include "server/service/clock.h"

namespace parlour::test {

class FakeClock final : public Clock {
 public:
  Time Now() const override { return now_; }
  Time UnixTime() const override { return now_ + unix_offset; }
  void At(Time when, std::function<void()> task) override { tasks_.emplace(when, std::move(task)); }
  void RunInBackground(Time when, std::function<void()> task) override {
    At(when, std::move(task));
  }

  void RunAtLowPriority(Time when, std::function<void()> task) override {
    when <= now_ ? task() : At(when, std::move(task));
  }

  bool Await(const std::future<void>& future, Time /*limit*/) override {
    Advance({});
    return Clock::Await(future, {});
  }

  // Runs each task that falls due, at its own time.
  void Advance(Time span) {
    const Time end = now_ + span;
    while (!tasks_.empty() && tasks_.begin()->first <= end) {
      const auto task = tasks_.extract(tasks_.begin());
      now_ = std::max(now_, task.key());
      task.mapped()();
    }
    now_ = std::max(now_, end);
  }

  // Runs only the first task that is due, if there is one.
  void RunNextTask() {
    if (!tasks_.empty() && tasks_.begin()->first <= now_) tasks_.extract(tasks_.begin()).mapped()();
  }

  // Time passes and no task runs, as when timers are late.
  void Skip(Time span) { now_ += span; }

  Time unix_offset = std::chrono::hours(500'000);  // Changing it sets the computer's clock.

  void DropTasks() { tasks_.clear(); }

 private:
  Time now_ = std::chrono::hours(1);
  std::multimap<Time, std::function<void()>> tasks_;
};

}  // namespace parlour::test
