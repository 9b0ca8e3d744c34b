// Points out the rows of a list that may not be pupils, or may be misread.
#pragma once

#include <span>

#include "common/lists/name_list.h"

namespace parlour {

// The header's number is 0 if the list has none.
void AddDoubts(const TableRow& header, std::span<ListedName> rows);

}  // namespace parlour
