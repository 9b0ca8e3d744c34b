#include "server/games/scoring.h"

#include <algorithm>

namespace parlour {

void Award(const v1::Player& player, int points, v1::RoundResult& result) {
  if (points == 0) return;
  auto& score = *result.add_scores();
  *score.mutable_player() = player;
  score.set_points(points);
  for (int at = result.scores_size() - 1; at > 0 && result.scores(at - 1).points() < points; --at) {
    result.mutable_scores()->SwapElements(at - 1, at);
  }
}

void AwardByTries(std::span<const Finder> finders, v1::RoundResult& result) {
  constexpr int kFirstTry = 20;
  constexpr int kFewestBonus = 5;
  if (finders.empty()) return;
  const int fewest = std::ranges::min_element(finders, {}, &Finder::tries)->tries;
  for (const auto& [player, tries, hints] : finders) {
    const int points = std::max(1, kFirstTry - (tries - 1));
    const int bonus = tries == fewest ? kFewestBonus : 0;
    Award(player, std::max(1, points + bonus - (hints * kPointsForAHint)), result);
  }
}

}  // namespace parlour
