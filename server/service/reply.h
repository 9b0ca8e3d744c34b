// How the service answers a call whose outcome must first be committed.
#pragma once

#include <functional>
#include <vector>

#include "common/result/result.h"

namespace parlour {

// Called exactly once, on any thread, and perhaps before the call returns.
template <typename Response>
using Reply = std::function<void(Result<Response>)>;

// Replies and writes, gathered under a room's mutex to be run once it is released.
using Effects = std::vector<std::function<void()>>;

}  // namespace parlour

// If the Result is an error, passes it to the `reply` in scope and returns.
#define PARLOUR_OR_REFUSE(result)                           \
  if (const auto& tried_result = (result); !tried_result) { \
    reply(tried_result.error());                            \
    return;                                                 \
  }
