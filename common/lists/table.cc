#include "common/lists/table.h"

#include <algorithm>
#include <sstream>

#include "common/lists/text_file.h"
#include "common/text/text.h"

namespace parlour {
namespace {

constexpr std::size_t kLongestTableLine = 20'000;
constexpr int kMostTableLines = 5'000;

struct ParsedTable {
  std::vector<TableRow> rows;
  int open_row = 0;  // The line on which a row begins that has not ended.

  // The wrong separator leaves rows undivided, and quotes inside cells.
  std::pair<std::ptrdiff_t, std::ptrdiff_t> Faults() const {
    std::pair<std::ptrdiff_t, std::ptrdiff_t> faults(open_row == 0 ? 0 : 1, 0);
    for (const TableRow& row : rows) {
      faults.first += row.cells.size() == 1 ? 1 : 0;
      for (const std::string& cell : row.cells) faults.second += std::ranges::count(cell, '"');
    }
    return faults;
  }
};

ParsedTable ParseRows(const std::vector<SavedLine>& lines, char separator) {
  CsvParser parser(separator);
  ParsedTable table;
  for (const auto& [number, text, too_long, is_unicode] : lines) {
    // Excel may name its separator on the first line, and Markdown puts fences round a list.
    const bool is_note =
        text.starts_with("# ") || text.starts_with("```") || text.starts_with("sep=");
    if (table.open_row == 0 && is_note) continue;
    if (table.open_row == 0) table.open_row = static_cast<int>(number);
    const auto cells = parser.Parse(text);
    if (!cells) continue;
    if (!std::ranges::all_of(*cells, &std::string::empty))
      table.rows.push_back({table.open_row, *cells, is_unicode});
    table.open_row = 0;
  }
  return table;
}

}  // namespace

Result<std::vector<TableRow>> ReadTable(const std::string& file, std::string_view separators) {
  std::istringstream input(file);
  LineReader reader(input, kLongestTableLine);
  PARLOUR_TRY(reader.CheckIsNotWorkbook());
  std::vector<SavedLine> lines;
  while (auto line = reader.Next()) {
    if (line->too_long || line->number > kMostTableLines) {
      return Refuse(reason::kTooLong,
                    "Line {line} is past the limit of {most_lines} lines of {most_bytes} bytes.",
                    "line"_a = line->number, "most_lines"_a = kMostTableLines,
                    "most_bytes"_a = kLongestTableLine);
    }
    lines.push_back(*std::move(line));
  }
  std::vector<ParsedTable> tables;
  for (const char separator : separators) tables.push_back(ParseRows(lines, separator));
  ParsedTable& best = *std::ranges::min_element(tables, {}, &ParsedTable::Faults);
  if (best.open_row == 0) return std::move(best.rows);
  return Refuse(reason::kBadRequest, "A quoted cell on line {line} never ends. Remove its quotes.",
                "line"_a = best.open_row, "detail"_a = "unended_quote");
}

std::string CellIn(const TableRow& row, int column) {
  return column <= std::ssize(row.cells) ? row.cells[column - 1] : "";
}

std::ptrdiff_t FilledCells(const TableRow& row) {
  return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

// std::regex recurses on each byte, so it must not get a long text.
bool CellHas(const std::string& cell, const std::regex& pattern) {
  return std::regex_search(Folded(cell.substr(0, 200)), pattern);
}

std::vector<int> ColumnsWith(const TableRow& row, const std::regex& pattern) {
  std::vector<int> columns;
  for (int at = 1; at <= std::ssize(row.cells); ++at) {
    if (CellHas(CellIn(row, at), pattern)) columns.push_back(at);
  }
  return columns;
}

}  // namespace parlour
