// The deck of the `cards` rules: 52 cards, four each of 1..13. Dealt cards stay out of it until it
// is refilled.
#pragma once

#include <span>
#include <vector>

#include "common/crypto/random.h"

namespace parlour::countdown {

class Deck {
 public:
  Deck();

  // Six cards drawn uniformly from those left. They stay in the deck until they are removed.
  std::vector<int> Draw(Random& random) const;

  // Takes out the cards of a deal. A deck that falls below six cards is refilled.
  void Remove(std::span<const int> dealt);

  int size() const { return static_cast<int>(cards_.size()); }

 private:
  std::vector<int> cards_;
};

}  // namespace parlour::countdown
