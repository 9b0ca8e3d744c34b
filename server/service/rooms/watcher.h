// A stream to a client, as the service sees it.
#pragma once

#include <string>

#include "common/base/result.h"

namespace parlour {

// Called on any thread, and never under a room's mutex.
class Watcher {
 public:
  virtual ~Watcher() = default;

  // Takes a serialised message. It is not called again until the stream has reported that it is
  // ready.
  virtual void Send(std::string update) = 0;

  // Nothing more will be sent. If a write is still in flight, the stream must be cancelled.
  virtual void End(Result<> how) = 0;
};

}  // namespace parlour
