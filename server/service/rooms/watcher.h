// A stream to a client, as the service sees it.
#pragma once

#include <cstdint>
#include <string>

#include "common/result/result.h"

namespace parlour {

// Called on any thread, and never under a room's mutex.
class Watcher {
 public:
  virtual ~Watcher() = default;

  // Takes a serialised message, which brings the client up to `revision` of its room. It is not
  // called again until the stream has reported that it is ready.
  virtual void Send(std::string message, std::int64_t revision) = 0;

  // Nothing more will be sent. If a write is still in flight, the stream must be cancelled.
  virtual void End(Result<> how) = 0;
};

}  // namespace parlour
