// The one thread on which the console reacts to input, the server, signals and time.
#pragma once

#include <chrono>
#include <functional>
#include <initializer_list>
#include <memory>

#include "common/platform/process.h"

namespace parlour::client {

using platform::Signal;

class EventLoop {
 public:
  using Task = std::function<void()>;

  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();  // Drops what is pending, and gives the signals back their default effect.

  void Run();  // Until Stop.
  void Stop();

  // The only member that other threads may call.
  void Post(Task task);

  // Runs the task once, when reading standard input would not block.
  void WhenInputIsReady(Task task);

  void OnSignals(std::initializer_list<Signal> signals, const std::function<void(int)>& handle);

  // Starts the loop's only timer, cancelling any earlier one.
  void SetAlarm(std::chrono::milliseconds delay, Task task);
  void CancelAlarm();

 private:
  struct Sources;
  std::unique_ptr<Sources> sources_;
};

}  // namespace parlour::client
