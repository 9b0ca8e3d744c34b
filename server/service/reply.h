// How the host answers a call once its outcome is committed.
#pragma once

#include <functional>
#include <vector>

#include "common/base/result.h"

namespace parlour {

// Called exactly once, on any thread, and perhaps before the call returns.
template <typename Response>
using Reply = std::function<void(Result<Response>)>;

// Replies and writes, gathered under a room's mutex to be run once it is released.
using Effects = std::vector<std::function<void()>>;

}  // namespace parlour
