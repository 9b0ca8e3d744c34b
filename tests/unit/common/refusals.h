// Turns a Result into a string that a test can compare and print.
#pragma once

#include <string_view>

#include "common/result/result.h"

namespace parlour {

// The name of the reason, or "OK".
template <typename T>
std::string_view ReasonOf(const Result<T>& result) {
  return result ? "OK" : result.error().reason.name;
}

}  // namespace parlour
