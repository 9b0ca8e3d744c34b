#include "common/games/lock/pegs.h"

#include <fmt/format.h>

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

DigitClues ScoreDigits(std::span<const int> secret, std::span<const int> guess) {
  std::array<std::uint8_t, kMostSymbols> unmatched{};
  for (std::size_t place = 0; place < guess.size(); ++place) {
    if (guess[place] != secret[place]) ++unmatched[secret[place]];
  }
  DigitClues clues{};
  for (std::size_t place = 0; place < guess.size(); ++place) {
    if (guess[place] == secret[place]) {
      clues[place] = DigitClue::kExact;
    } else if (unmatched[guess[place]] > 0) {
      --unmatched[guess[place]];
      clues[place] = DigitClue::kMisplaced;
    } else {
      clues[place] = DigitClue::kAbsent;
    }
  }
  return clues;
}

int ClueNumber(const DigitClues& clues) {
  int number = 0;
  for (const DigitClue clue : clues) {
    if (clue == DigitClue::kNone) break;
    number = (3 * number) + static_cast<int>(clue) - 1;
  }
  return number;
}

std::string DescribeClue(const Clue& clue) {
  if (!clue.digits)
    return fmt::format("{} exact, {} misplaced", clue.pegs.exact, clue.pegs.misplaced);
  std::string text;
  for (std::size_t place = 0; place < std::min(clue.guess.size(), clue.digits->size()); ++place) {
    const DigitClue said = (*clue.digits)[place];
    const char* present = said == DigitClue::kExact ? "exact" : "misplaced";
    text += fmt::format("{}{} is {}", place == 0 ? "" : ", ", clue.guess[place],
                        said == DigitClue::kAbsent ? "absent" : present);
  }
  return text;
}

}  // namespace parlour::lock
