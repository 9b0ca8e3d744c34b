#include "common/text/nearest.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "common/text/text.h"

namespace parlour {
namespace {

// One edit adds, drops or changes a letter, or swaps two adjacent letters.
std::size_t EditDistance(std::string_view one, std::string_view other) {
  std::vector edits(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j <= other.size(); ++j) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1,
                              edits[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
      }
    }
  }
  return edits.back().back();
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
    std::size_t edits = EditDistance(word, folded);
    if (word.size() >= 3 && folded.starts_with(word)) edits = std::min<std::size_t>(edits, 1);
    if (edits < fewest) {
      fewest = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace parlour
