// A row of whole numbers, as people type it and spreadsheets save it.
#pragma once

#include <string_view>
#include <vector>

#include "common/result/result.h"

namespace parlour {

// Spaces, tabs, commas, semicolons, bars, quotes and square brackets all separate numbers. So a
// comma is a thousands separator only inside a quoted number.
Result<std::vector<int>> ReadNumberList(std::string_view typed);

// The part of a line before any # or //. A spreadsheet's error, such as #N/A, is no comment.
std::string_view WithoutComment(std::string_view line);

}  // namespace parlour
