#include "common/games/lock/possible.h"

#include <cstddef>

#include "common/games/lock/codes.h"
#include "common/games/lock/strategy.h"

namespace parlour::lock {
namespace {

constexpr double kMostCodesToCount = 2e7;
constexpr std::int64_t kMostScorings = 60'000'000;

}  // namespace

std::optional<std::vector<std::int64_t>> CountPossible(const Shape& shape,
                                                       std::span<const Clue> clues) {
  if (!CheckShape(shape) || CountCodes(shape) > kMostCodesToCount) return std::nullopt;
  for (const Clue& clue : clues) {
    if (!CheckCombination(shape, clue.guess)) return std::nullopt;
  }
  std::vector<std::int64_t> possible(clues.size());
  std::int64_t scorings = 0;
  Digits code = LowestCombination(shape);
  do {
    for (std::size_t at = 0; at < clues.size(); ++at) {
      if (++scorings > kMostScorings) return std::nullopt;
      const Clue& clue = clues[at];
      if (clue.digits ? ScoreDigits(code, clue.guess) != *clue.digits
                      : ScorePegs(code, clue.guess) != clue.pegs)
        break;
      ++possible[at];
    }
  } while (NextCombination(shape, code));
  return possible;
}

}  // namespace parlour::lock
