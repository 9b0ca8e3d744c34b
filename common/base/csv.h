// Reading and writing the CSV of spreadsheets.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour {

// Without it, Excel misreads every name that is not ASCII.
inline constexpr std::string_view kByteOrderMark = "\uFEFF";

// The cells of a line, without their quotes and after CleanLine.
std::vector<std::string> SplitCells(const std::string& line, char separator);

// Quoted, and with an apostrophe in front if a spreadsheet might take it for anything but text.
std::string TextCell(std::string_view text);

}  // namespace parlour
