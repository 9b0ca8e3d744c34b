// The host's end of a WatchRoom stream.
#pragma once

#include <string>

#include "common/base/result.h"

namespace parlour {

// Called on any thread, and never under a room's mutex.
class Watcher {
 public:
  virtual ~Watcher() = default;

  // Takes a serialised WatchRoomResponse. No other follows until the subscription is ready again.
  virtual void Send(std::string update) = 0;

  // Nothing more will be sent. If a write is still in flight, the stream is to be cut.
  virtual void End(Result<> how) = 0;
};

}  // namespace parlour
