// Reads a list of people's names, as it is typed or as a spreadsheet saves it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common/base/result.h"

namespace parlour {

inline constexpr std::size_t kLongestName = 24;

// A header may name the columns, such as "First name" and "Surname". A name that is too long is
// shortened to "Alexandria M.", and namesakes are numbered. A refusal names the line at fault.
Result<std::vector<std::string>> ReadNameList(const std::string& file, std::size_t most);

}  // namespace parlour
