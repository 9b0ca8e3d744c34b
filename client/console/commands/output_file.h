// Writing a file that the user named.
#pragma once

#include <string>
#include <string_view>

#include "common/base/result.h"

namespace parlour::client {

// It touches nothing, so that a run which is interrupted leaves the last run's file whole.
Result<> CheckOutput(const std::string& file);

Result<> WriteOutput(const std::string& file, std::string_view text);

}  // namespace parlour::client
