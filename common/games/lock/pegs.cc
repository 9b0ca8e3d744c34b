#include "common/games/lock/pegs.h"

#include <array>
#include <cstdint>

#include "common/games/lock/combination.h"

namespace parlour::lock {

Pegs ScorePegs(std::span<const int> secret, std::span<const int> guess) {
  std::array<std::uint8_t, kMostSymbols> unmatched{};
  for (const int digit : secret) ++unmatched[digit];
  int exact = 0;
  int present = 0;
  for (std::size_t place = 0; place < guess.size(); ++place) {
    if (guess[place] == secret[place]) ++exact;
    if (unmatched[guess[place]] > 0) {
      --unmatched[guess[place]];
      ++present;
    }
  }
  return {.exact = exact, .misplaced = present - exact};
}

}  // namespace parlour::lock
