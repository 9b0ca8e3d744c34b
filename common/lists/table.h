// Turns a file or a paste into rows of cells.
#pragma once

#include <regex>
#include <string>
#include <string_view>
#include <vector>

#include "common/lists/csv.h"
#include "common/result/result.h"

namespace parlour {

struct TableRow {
  int number = 0;  // The line on which it begins, from 1.
  Cells cells;     // At least one is not empty.
  bool is_unicode = false;
};

// Uses the first of `separators` that fits best. Comments and empty rows are left out.
Result<std::vector<TableRow>> ReadTable(const std::string& file, std::string_view separators);

// Columns count from 1. A cell past the row's end is empty.
std::string CellIn(const TableRow& row, int column);
std::ptrdiff_t FilledCells(const TableRow& row);

// Both search the start of a cell, after Folded.
bool CellHas(const std::string& cell, const std::regex& pattern);
std::vector<int> ColumnsWith(const TableRow& row, const std::regex& pattern);

}  // namespace parlour
