#include "common/games/lock/symmetry.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

namespace parlour::lock {
namespace {

constexpr int kNoTwin = -1;

std::bitset<kMostSymbols> SymbolsIn(std::span<const Code> codes, int digits) {
  std::bitset<kMostSymbols> found;
  for (const Code& code : codes) {
    for (int place = 0; place < digits; ++place) found[code[place]] = true;
  }
  return found;
}

// Builds guesses place by place. The twin of a symbol or place is the next lower one that it can
// swap with. A symbol may appear only after its twin, and no place holds less than its twin.
class GuessLister {
 public:
  GuessLister(const Shape& shape, std::span<const Code> guessed, std::span<const Code> possible,
              bool each_digit)
      : shape_(shape) {
    const auto tried = SymbolsIn(guessed, shape.digits);
    const auto present = SymbolsIn(possible, shape.digits);
    int last_absent = kNoTwin;
    int last_untried = kNoTwin;
    for (int symbol = 0; symbol < shape.symbols; ++symbol) {
      int twin = kNoTwin;
      if (!present[symbol]) {
        twin = std::exchange(last_absent, symbol);
        // If digits may repeat, all absent symbols are equivalent, so only the first is kept.
        if (twin != kNoTwin && !shape.distinct) continue;
      } else if (!tried[symbol]) {
        twin = std::exchange(last_untried, symbol);
      }
      symbols_.push_back({symbol, twin});
    }
    for (int place = 0; place < shape.digits; ++place) {
      twin_place_[place] = kNoTwin;
      for (int earlier = 0; earlier < place; ++earlier) {
        const auto alike = [&](const Code& guess) {
          return !each_digit && guess[earlier] == guess[place];
        };
        if (std::ranges::all_of(guessed, alike)) twin_place_[place] = earlier;
      }
    }
  }

  void List(int place, std::vector<Code>& guesses) {
    const int lowest = twin_place_[place] == kNoTwin ? 0 : guess_[twin_place_[place]];
    for (const auto [symbol, twin] : symbols_) {
      if (symbol < lowest || (twin != kNoTwin && uses_[twin] == 0)) continue;
      if (shape_.distinct && uses_[symbol] > 0) continue;
      if (place + 1 == shape_.digits) {
        guesses.emplace_back(guess_)[place] = symbol;
        continue;
      }
      guess_[place] = symbol;
      ++uses_[symbol];
      List(place + 1, guesses);
      --uses_[symbol];
    }
  }

 private:
  struct Symbol {
    int value;
    int twin;
  };

  Shape shape_;
  std::vector<Symbol> symbols_;
  std::array<int, kMostDigits> twin_place_{};
  std::array<int, kMostSymbols> uses_{};
  Code guess_{};
};

}  // namespace

std::vector<Code> RepresentativeGuesses(const Shape& shape, std::span<const Code> guessed,
                                        std::span<const Code> possible, bool each_digit) {
  std::vector<Code> guesses;
  GuessLister(shape, guessed, possible, each_digit).List(0, guesses);
  return guesses;
}

}  // namespace parlour::lock
