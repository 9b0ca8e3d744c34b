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
  constexpr int kBonus = 5;
  if (finders.empty()) return;
  const auto effort = [](const Finder& finder) { return finder.time_ms.value_or(finder.tries); };
  const std::int64_t least = effort(*std::ranges::min_element(finders, {}, effort));
  for (const Finder& finder : finders) {
    const int points = std::max(1, kFirstTry - (finder.tries - 1));
    const int bonus = effort(finder) == least ? kBonus : 0;
    Award(finder.player, std::max(1, points + bonus - (finder.hints * kPointsForAHint)), result);
  }
}

}  // namespace parlour
