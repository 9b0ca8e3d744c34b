// ApiResult<T>: what a server answered, or why it did not.
#pragma once

#include <string>

#include "common/base/reasons.h"
#include "common/base/result.h"

namespace parlour::client {

// Unlike a Refusal it owns its reason, which a newer server may have coined.
struct Failure {
  std::string reason;      // From the `parlour-reason` trailer. Empty unless the server refused.
  std::string message;     // Clean, and fit to show.
  bool transient = false;  // The same call may work later, and may have worked already.

  bool Is(const Reason& known) const { return reason == known.name; }
};

inline bool WantsSignIn(const Failure& failure) {
  return failure.Is(reason::kBadToken) || failure.Is(reason::kBadServerPassword);
}

template <typename T = Ok>
using ApiResult = Result<T, Failure>;

}  // namespace parlour::client
