#include "common/base/nearest.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "common/base/text.h"

namespace parlour {
namespace {

// One edit adds, drops or changes a letter, or swaps two adjacent letters.
std::size_t SlipsBetween(std::string_view one, std::string_view other) {
  std::vector slips(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j <= other.size(); ++j) {
      if (i == 0 || j == 0) {
        slips[i][j] = i + j;
        continue;
      }
      slips[i][j] = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                              slips[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
      }
    }
  }
  return slips.back().back();
}

}  // namespace

std::optional<std::string> Nearest(std::string_view typed, std::span<const std::string> known) {
  constexpr std::size_t kLongestWord = 40;
  const std::string word = Folded(typed);
  if (word.size() < 2 || word.size() > kLongestWord) return std::nullopt;
  std::optional<std::string> nearest;
  std::size_t fewest = word.size() > 5 ? 3 : 2;  // Two edits would match any short word.
  for (const std::string& candidate : known) {
    const std::string folded = Folded(candidate);
    std::size_t slips = SlipsBetween(word, folded);
    if (word.size() >= 3 && folded.starts_with(word)) slips = std::min<std::size_t>(slips, 1);
    if (slips < fewest) {
      fewest = slips;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace parlour
