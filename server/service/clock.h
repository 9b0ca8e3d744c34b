// The service's only source of time.
#pragma once

#include <functional>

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

  // Like At, but for slow tasks. They run one at a time, and do not delay the tasks given to At.
  virtual void RunInBackground(Time when, std::function<void()> task) = 0;
};

}  // namespace parlour
