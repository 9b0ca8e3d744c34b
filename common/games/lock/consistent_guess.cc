#include "common/games/lock/consistent_guess.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "common/games/lock/strategy.h"

namespace parlour::lock {
namespace {

constexpr int kSearchSteps = 30'000;

// In a larger lock a random start is too far from a solution, so the search starts at a past guess.
constexpr double kMostCodesForRandomStart = 1e6;

// A combination, and the pegs that each clue's guess would get if it were the secret.
class Candidate {
 public:
  Candidate(Digits digits, std::span<const Clue> clues) : digits_(std::move(digits)) {
    for (const int digit : digits_) ++counts_[digit];
    for (const Clue& clue : clues) {
      const Pegs pegs = ScorePegs(digits_, clue.guess);
      PegDiff& diff = diffs_.emplace_back();
      diff.exact = pegs.exact - clue.pegs.exact;
      diff.present = diff.exact + pegs.misplaced - clue.pegs.misplaced;
      std::ranges::copy(clue.guess, diff.guess.begin());
      for (const int digit : clue.guess) ++diff.counts[digit];
      if (clue.digits) AddPlaceRules(clue.guess, *clue.digits, diff);
    }
  }

  const Digits& digits() const { return digits_; }

  // How many pegs and clues on a digit are wrong, over all the clues.
  int WrongPegs() const {
    int wrong = 0;
    for (const PegDiff& diff : diffs_) wrong += std::abs(diff.exact) + std::abs(diff.present);
    for (const PlaceRule& rule : rules_) {
      wrong += (digits_[rule.place] == rule.digit) == rule.exact ? 0 : 1;
      wrong += std::abs(std::min(counts_[rule.digit], rule.tried) - rule.found);
    }
    return wrong;
  }

  void Set(int place, int digit) {
    const int old = std::exchange(digits_[place], digit);
    const int old_count = counts_[old]--;
    const int new_count = ++counts_[digit];
    for (PegDiff& diff : diffs_) {
      diff.exact += (diff.guess[place] == digit ? 1 : 0) - (diff.guess[place] == old ? 1 : 0);
      diff.present +=
          (diff.counts[digit] >= new_count ? 1 : 0) - (diff.counts[old] >= old_count ? 1 : 0);
    }
  }

 private:
  // For one clue: the pegs that this candidate would give, minus the real ones.
  struct PegDiff {
    int exact = 0;
    int present = 0;  // Exact or misplaced.
    std::array<int, kMostDigits> guess{};
    std::array<std::uint8_t, kMostSymbols> counts{};
  };

  // What a clue on one digit says: whether the place holds that digit, and how many of the `tried`
  // copies of that digit in the guess were found.
  struct PlaceRule {
    int place;
    int digit;
    bool exact;
    int tried;
    int found;
  };

  void AddPlaceRules(const Digits& guess, const DigitClues& clues, const PegDiff& diff) {
    std::array<int, kMostSymbols> found{};
    for (int place = 0; place < std::ssize(guess); ++place)
      found[guess[place]] += clues[place] == DigitClue::kAbsent ? 0 : 1;
    for (int place = 0; place < std::ssize(guess); ++place) {
      const int digit = guess[place];
      rules_.push_back(
          {place, digit, clues[place] == DigitClue::kExact, diff.counts[digit], found[digit]});
    }
  }

  std::vector<PlaceRule> rules_;
  Digits digits_;
  std::array<int, kMostSymbols> counts_{};
  std::vector<PegDiff> diffs_;
};

Digits FirstCandidate(const Shape& shape, std::span<const Clue> clues, Random& random) {
  if (clues.empty() || CountCodes(shape) <= kMostCodesForRandomStart) {
    return RandomCombination(shape, random);
  }
  const auto score = [](const Clue& clue) { return (2 * clue.pegs.exact) + clue.pegs.misplaced; };
  return std::ranges::max_element(clues, {}, score)->guess;
}

// Whether to keep a step. Each further wrong peg makes that less likely, more so in a larger lock.
bool KeepsStep(const Shape& shape, int worse_by, Random& random) {
  for (; worse_by > 0; --worse_by) {
    if (random.Between(0, 2 + (shape.digits * shape.symbols / 16)) != 0) return false;
  }
  return true;
}

// Changes a digit or swaps two, and usually undoes the change if the result fits the clues worse.
void TryRandomStep(const Shape& shape, Candidate& candidate, int& wrong_pegs, Random& random) {
  const Digits& digits = candidate.digits();
  const int place = random.Between(0, shape.digits - 1);
  const int old = digits[place];
  int other = random.Below(4) == 0 ? random.Between(0, shape.digits - 1) : place;
  const int digit = other == place ? random.Between(0, shape.symbols - 1) : digits[other];
  if (const auto twin = std::ranges::find(digits, digit); shape.distinct && twin != digits.end()) {
    other = static_cast<int>(twin - digits.begin());
  }
  candidate.Set(place, digit);
  if (other != place) candidate.Set(other, old);
  if (const int now = candidate.WrongPegs(); KeepsStep(shape, now - wrong_pegs, random)) {
    wrong_pegs = now;
    return;
  }
  if (other != place) candidate.Set(other, digit);
  candidate.Set(place, old);
}

}  // namespace

Digits FindConsistentGuess(const Shape& shape, std::span<const Clue> clues,
                           std::span<const Digits> tried, Random& random) {
  Candidate candidate(FirstCandidate(shape, clues, random), clues);
  int wrong_pegs = candidate.WrongPegs();
  Digits best = candidate.digits();
  int least = std::numeric_limits<int>::max();
  for (int step = 0; step < kSearchSteps && least > 0; ++step) {
    if (wrong_pegs < least && std::ranges::find(tried, candidate.digits()) == tried.end()) {
      best = candidate.digits();
      least = wrong_pegs;
    }
    TryRandomStep(shape, candidate, wrong_pegs, random);
  }
  return best;
}

}  // namespace parlour::lock
