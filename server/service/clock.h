// The service's only source of time.
#pragma once

#include <functional>
#include <future>

#include "server/games/game.h"

namespace parlour {

class Clock {
 public:
  virtual ~Clock() = default;

  // Monotonic, from an arbitrary start.
  virtual Time Now() const = 0;

  // Since 1970. Only for labelling events, never for deadlines.
  virtual Time UnixTime() const = 0;

  // Runs the task once Now() has reached `when`, on any thread but never inside this call.
  virtual void At(Time when, std::function<void()> task) = 0;

  // Like At, but for bots. These tasks run one at a time, and do not delay the tasks given to At.
  virtual void RunInBackground(Time when, std::function<void()> task) = 0;

  // For slow tasks, which should get only the processor time that nothing else wants. They may run
  // at the same time as each other. Unlike the others, this may run a task that is due before it
  // returns.
  virtual void RunAtLowPriority(Time when, std::function<void()> task) = 0;
  // Blocks a slow task until other tasks have made the future ready. False if that takes too long.
  virtual bool Await(const std::future<void>& future, Time limit) {
    return future.wait_for(limit) == std::future_status::ready;
  }
};

}  // namespace parlour
