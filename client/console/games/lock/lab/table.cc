#include "client/console/games/lock/lab/table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

namespace parlour::lab {

std::vector<std::string> RightAligned(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += fmt::format("  {:>{}}", row[column], widths[column]);
    }
  }
  return lines;
}

}  // namespace parlour::lab
