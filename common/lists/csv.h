// Reading and writing the CSV of spreadsheets.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace parlour {

// Without it, Excel misreads every name that is not ASCII.
inline constexpr std::string_view kByteOrderMark = "\uFEFF";

// Without their quotes, and after CleanLine.
using Cells = std::vector<std::string>;

class CsvParser {
 public:
  explicit CsvParser(char separator);

  // Takes a line without its end. Returns nothing while a quoted cell goes on to the next line.
  std::optional<Cells> Parse(const std::string& line);

 private:
  std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
  Cells cells_;
  bool row_ended_ = false;
};

// The cells of one line. A line with a quote that is not closed is one cell.
Cells SplitCells(const std::string& line, char separator);

// Quoted, and with an apostrophe in front if a spreadsheet might take it for anything but text.
std::string TextCell(std::string_view text);

}  // namespace parlour
