// Writing a file that the user named.
#pragma once

#include <string>
#include <string_view>

#include "common/base/result.h"

namespace parlour::client {

// Checks that the file can be written, without changing it. So an interrupted run leaves the
// previous run's file intact.
Result<> CheckOutput(const std::string& file);

Result<> WriteOutput(const std::string& file, std::string_view text);

}  // namespace parlour::client
