// Writing a file that the user named.
#pragma once

#include <string>
#include <string_view>

#include "client/console/api/api_result.h"
#include "client/console/commands/options.h"

namespace parlour::client {

// Checks that the file can be written. It does not change the file, so that an interrupted run
// leaves the previous run's output intact.
Result<> CheckOutput(const std::string& file);

Result<> WriteOutput(const std::string& file, std::string_view text);

// Prints the text if `file` is empty or "-". Otherwise writes it there, and says that `what` are in
// it.
Exit ExportText(const std::string& file, const ApiResult<std::string>& text, std::string_view what);

}  // namespace parlour::client
