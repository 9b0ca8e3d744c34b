// Turns a file or a paste into rows of cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/csv.h"
#include "common/base/result.h"

namespace parlour {

struct TableRow {
  int number = 0;  // The line on which it begins, from 1.
  Cells cells;     // At least one is not empty.
  bool is_unicode = false;
};

// Uses the first of `separators` that fits best. Comments and empty rows are left out.
Result<std::vector<TableRow>> ReadTable(const std::string& file, std::string_view separators);

}  // namespace parlour
