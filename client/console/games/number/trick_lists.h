// Magic lists that people keep in files: magicList1.txt, magicList2.txt and so on.
#pragma once

#include <filesystem>
#include <optional>

#include "common/games/number/magic_lists.h"
#include "common/result/result.h"

namespace parlour::client {

inline constexpr int kLargestNumberInFiles = 9'999;

// The range runs from the smallest number in the files to `max`, or else to the largest.
// Refusals name the file and line at fault.
Result<number::MagicLists> ReadMagicLists(const std::filesystem::path& folder,
                                          std::optional<int> max, int lies);

}  // namespace parlour::client
