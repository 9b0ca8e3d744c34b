#include "common/games/countdown/deck.h"

#include <algorithm>

namespace parlour::countdown {
namespace {

constexpr int kCardsDealt = 6;
constexpr int kHighestCard = 13;
constexpr int kSuits = 4;

}  // namespace

Deck::Deck() {
  for (int card = 1; card <= kHighestCard; ++card) cards_.insert(cards_.end(), kSuits, card);
}

std::vector<int> Deck::Draw(Random& random) const {
  std::vector<int> cards = cards_;
  random.Shuffle(cards);
  cards.resize(kCardsDealt);
  return cards;
}

void Deck::Remove(std::span<const int> dealt) {
  for (const int card : dealt) {
    if (const auto found = std::ranges::find(cards_, card); found != cards_.end()) {
      cards_.erase(found);
    }
  }
  if (size() < kCardsDealt) *this = Deck();
}

}  // namespace parlour::countdown
