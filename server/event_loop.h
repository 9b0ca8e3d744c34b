// The real clock, its timers and the stop signals, implemented with Asio.
#pragma once

#include <functional>
#include <memory>

#include "server/service/clock.h"

namespace parlour {

class EventLoop final : public Clock {
 public:
  // After construction, SIGINT and SIGTERM call Stop. Writing to a closed pipe or past the file
  // size limit fails with an error instead of killing the process.
  EventLoop();
  ~EventLoop() override;

  Time Now() const override;
  Time UnixTime() const override;
  void At(Time when, std::function<void()> task) override;
  void RunInBackground(Time when, std::function<void()> task) override;
  void RunAtLowPriority(Time when, std::function<void()> task) override;

  // Runs the task on the timers' thread at each SIGHUP, including one that came before this call.
  void OnHangUp(const std::function<void()>& task);

  // Runs timers on this thread, and the other tasks on threads of their own, until Stop is called.
  void Run();
  void Stop();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour
