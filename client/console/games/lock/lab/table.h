// Tables of figures, whose columns line up on the right.
#pragma once

#include <string>
#include <vector>

namespace parlour::lab {

using Row = std::vector<std::string>;

// Indented lines. The rows must be ASCII, and none longer than the first.
std::vector<std::string> RightAligned(const std::vector<Row>& rows);

}  // namespace parlour::lab
