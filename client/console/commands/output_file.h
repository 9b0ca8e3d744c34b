// Writing a file that the user named.
#pragma once

#include <string>
#include <string_view>

#include "common/base/result.h"

namespace parlour::client {

// Checks that the file can be written. It does not change the file, so that an interrupted run
// leaves the previous run's output intact.
Result<> CheckOutput(const std::string& file);

Result<> WriteOutput(const std::string& file, std::string_view text);

}  // namespace parlour::client
