// A row of whole numbers, as people type it and spreadsheets save it.
#pragma once

#include <string_view>
#include <vector>

#include "common/base/result.h"

namespace parlour::client {

// Spaces, tabs, commas, semicolons, bars, quotes and square brackets all separate numbers. So a
// comma is a thousands separator only inside a quoted number.
Result<std::vector<int>> ReadNumberList(std::string_view typed);

}  // namespace parlour::client
