// What the calls that answer a page at a time have in common.
#pragma once

#include <algorithm>
#include <cstddef>

#include "common/base/result.h"

namespace parlour {

inline constexpr int kLargestPage = 1'000;

// A page ends once it is this large, well short of the 4 MiB that gRPC's clients accept.
inline constexpr std::size_t kFullPageBytes = std::size_t{1024} * 1024;

inline Result<int> PageSize(int asked, int usual) {
  if (asked < 0) return Refuse(reason::kBadRequest, "page_size may not be negative.");
  return asked == 0 ? usual : std::min(asked, kLargestPage);
}

inline Refusal BadPageToken() {
  return Refuse(reason::kBadRequest, "page_token must be the next_page_token of an earlier page.");
}

}  // namespace parlour
