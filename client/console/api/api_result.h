// ApiResult<T>: what a server answered, or why it did not.
#pragma once

#include <string>

#include "common/result/reasons.h"
#include "common/result/result.h"

namespace parlour::client {

// Unlike a Refusal it holds its reason as a string, since a newer server may send an unknown one.
struct Failure {
  std::string reason;      // From the `parlour-reason` trailer. Empty unless the server refused.
  std::string message;     // Safe to show in a terminal.
  bool transient = false;  // The same call may work later, and may have worked already.

  Arguments arguments;  // The values in a refusal's message, by name.

  bool Is(const Reason& known) const { return reason == known.name; }
};

inline bool WantsSignIn(const Failure& failure) {
  return failure.Is(reason::kBadToken) || failure.Is(reason::kBadServerPassword);
}

template <typename T = Ok>
using ApiResult = Result<T, Failure>;

}  // namespace parlour::client
