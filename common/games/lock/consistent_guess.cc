#include "common/games/lock/consistent_guess.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "common/games/lock/strategy.h"

namespace parlour::lock {
namespace {

constexpr int kHunchSteps = 30'000;

// In a larger lock a random start is too far from a solution, so the search starts at a past guess.
constexpr double kMostCodesToRoam = 1e6;

// A combination, and the pegs that each clue's guess would get if it were the secret.
class Supposition {
 public:
  Supposition(Digits digits, std::span<const Clue> clues) : digits_(std::move(digits)) {
    for (const int digit : digits_) ++held_[digit];
    for (const Clue& clue : clues) {
      const Pegs pegs = ScorePegs(digits_, clue.guess);
      Gap& gap = gaps_.emplace_back();
      gap.exact = pegs.exact - clue.pegs.exact;
      gap.present = gap.exact + pegs.misplaced - clue.pegs.misplaced;
      std::ranges::copy(clue.guess, gap.guess.begin());
      for (const int digit : clue.guess) ++gap.held[digit];
    }
  }

  const Digits& digits() const { return digits_; }

  // How many pegs are wrong, over all the clues.
  int Misfit() const {
    int misfit = 0;
    for (const Gap& gap : gaps_) misfit += std::abs(gap.exact) + std::abs(gap.present);
    return misfit;
  }

  void Set(int place, int digit) {
    const int old = std::exchange(digits_[place], digit);
    const int old_held = held_[old]--;
    const int new_held = ++held_[digit];
    for (Gap& gap : gaps_) {
      gap.exact += (gap.guess[place] == digit ? 1 : 0) - (gap.guess[place] == old ? 1 : 0);
      gap.present += (gap.held[digit] >= new_held ? 1 : 0) - (gap.held[old] >= old_held ? 1 : 0);
    }
  }

 private:
  // For one clue: the pegs that this candidate would give, minus the real ones.
  struct Gap {
    int exact = 0;
    int present = 0;  // Exact or misplaced.
    std::array<int, kMostDigits> guess{};
    std::array<std::uint8_t, kMostSymbols> held{};
  };

  Digits digits_;
  std::array<int, kMostSymbols> held_{};
  std::vector<Gap> gaps_;
};

Digits FirstSupposition(const Shape& shape, std::span<const Clue> clues, Random& random) {
  if (clues.empty() || CountCodes(shape) <= kMostCodesToRoam) {
    return RandomCombination(shape, random);
  }
  const auto warmth = [](const Clue& clue) { return (2 * clue.pegs.exact) + clue.pegs.misplaced; };
  return std::ranges::max_element(clues, {}, warmth)->guess;
}

// Whether to keep a step. Each further wrong peg makes that less likely, more so in a larger lock.
bool TakesStep(const Shape& shape, int worse_by, Random& random) {
  for (; worse_by > 0; --worse_by) {
    if (random.Between(0, 2 + (shape.digits * shape.symbols / 16)) != 0) return false;
  }
  return true;
}

// Changes a digit or swaps two, and usually undoes the change if the result fits the clues worse.
void Wander(const Shape& shape, Supposition& supposed, int& misfit, Random& random) {
  const Digits& digits = supposed.digits();
  const int place = random.Between(0, shape.digits - 1);
  const int old = digits[place];
  int other = random.Below(4) == 0 ? random.Between(0, shape.digits - 1) : place;
  const int digit = other == place ? random.Between(0, shape.symbols - 1) : digits[other];
  if (const auto twin = std::ranges::find(digits, digit); shape.distinct && twin != digits.end()) {
    other = static_cast<int>(twin - digits.begin());
  }
  supposed.Set(place, digit);
  if (other != place) supposed.Set(other, old);
  if (const int now = supposed.Misfit(); TakesStep(shape, now - misfit, random)) {
    misfit = now;
    return;
  }
  if (other != place) supposed.Set(other, digit);
  supposed.Set(place, old);
}

}  // namespace

Digits FindConsistentGuess(const Shape& shape, std::span<const Clue> clues,
                           std::span<const Digits> tried, Random& random) {
  Supposition supposed(FirstSupposition(shape, clues, random), clues);
  int misfit = supposed.Misfit();
  Digits best = supposed.digits();
  int least = std::numeric_limits<int>::max();
  for (int step = 0; step < kHunchSteps && least > 0; ++step) {
    if (misfit < least && std::ranges::find(tried, supposed.digits()) == tried.end()) {
      best = supposed.digits();
      least = misfit;
    }
    Wander(shape, supposed, misfit, random);
  }
  return best;
}

}  // namespace parlour::lock
