// Finds people's names in a table, and says where it cannot be sure of them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/lists/table.h"
#include "common/result/result.h"

namespace parlour {

inline constexpr std::size_t kLongestName = 24;

struct NameLayout {
  std::vector<int> columns;  // From 1, first name first.
  int first_row = 0;
};

using Doubt = std::optional<Refusal>;

struct ListedName {
  TableRow row;
  std::string name;  // Empty above the first row.
  Doubt doubt;       // Why the row may not be a pupil, or may be misread.
};

struct NameList {
  NameLayout layout;
  Doubt doubt;  // If the layout is only a suggestion, why.
  std::vector<ListedName> rows;
};

// What `chosen` leaves out is taken from a known header, or from there being only one column.
Result<NameList> ReadNameList(const std::string& file, const NameLayout& chosen);

}  // namespace parlour
