// Page sizes and page tokens, for the calls that list things.
#pragma once

#include <algorithm>
#include <cstddef>

#include "common/result/result.h"
#include "common/text/text.h"
#include "server/service/results/results_store.h"

namespace parlour {

inline constexpr int kLargestPage = 1'000;

// A page ends once it is this large, well short of the 4 MiB that gRPC's clients accept.
inline constexpr std::size_t kFullPageBytes = std::size_t{1024} * 1024;

inline Result<int> PageSize(int asked, int default_size) {
  if (asked < 0) return Refuse(reason::kBadRequest, "page_size may not be negative.");
  return asked == 0 ? default_size : std::min(asked, kLargestPage);
}

inline Refusal BadPageToken() {
  return Refuse(reason::kBadRequest, "page_token must be the next_page_token of an earlier page.");
}

template <typename Request>
Result<MatchRange> ReadMatchRange(const Request& request) {
  constexpr int kDefaultMatchesPage = 20;
  const auto size = PageSize(request.page_size(), kDefaultMatchesPage);
  PARLOUR_TRY(size);
  MatchRange range{.limit = *size};
  if (!request.page_token().empty()) range.before = ParseInteger(request.page_token()).value_or(0);
  if (range.before <= 0) return BadPageToken();
  return range;
}

}  // namespace parlour
