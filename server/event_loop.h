// The real clock, and the stop signals, on Asio. This header hides Asio from its users.
#pragma once

#include <functional>
#include <memory>

#include "server/service/clock.h"

namespace parlour {

class EventLoop final : public Clock {
 public:
  // From here on SIGINT and SIGTERM ask for a stop, and a closed pipe or a file at its size limit
  // is an error of the write, not the end of the process.
  EventLoop();
  ~EventLoop() override;

  Time Now() const override;
  Time UnixTime() const override;
  void At(Time when, std::function<void()> task) override;
  void RunInBackground(Time when, std::function<void()> task) override;

  // Runs timers on this thread, and slow tasks on another, until a signal arrives or Stop is
  // called.
  void Run();
  void Stop();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace parlour
