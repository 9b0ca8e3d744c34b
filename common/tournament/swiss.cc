#include "common/tournament/swiss.h"

#include <algorithm>
#include <cstdlib>

#include "common/tournament/standings.h"
#include "common/tournament/weighted_matching.h"

namespace parlour::tournament {
namespace {

// Each outweighs the most that the preferences below it can add up to among kMostEntrants.
constexpr std::int64_t kScoreGapCost = 1 << 17;
constexpr std::int64_t kByeScoreCost = kScoreGapCost << 25;

// A bye is a meeting with kBye.
std::set<std::pair<int, int>> ForbiddenPairs(const Draw& draw) {
  std::set<std::pair<int, int>> forbidden;
  for (const Round& round : draw.rounds) {
    for (const auto& [first, second, outcome, walkover] : round) {
      forbidden.insert({{first, second}, {second, first}});
      if (walkover && outcome != Outcome::kBothLost)
        forbidden.insert({outcome == Outcome::kFirstWon ? first : second, kBye});
    }
  }
  return forbidden;
}

std::optional<Round> PairAmong(std::vector<int> ranked, const Draw& draw) {
  if (ranked.size() < 2) return std::nullopt;
  const auto standings = Standings(draw);
  const auto half_points = [&](int entrant) {
    return static_cast<int>(2 * standings[entrant].score);
  };
  std::ranges::sort(ranked, {},
                    [&](int entrant) { return std::pair(-half_points(entrant), entrant); });
  const int players = static_cast<int>(ranked.size());
  const auto forbidden = ForbiddenPairs(draw);

  std::vector<WeightedEdge> edges;
  for (int high = 0; high < players; ++high) {
    const int own = half_points(ranked[high]);
    const std::int64_t half_of_group = std::ranges::count(ranked, own, half_points) / 2;
    for (int low = high + 1; low < players; ++low) {
      if (forbidden.contains({ranked[high], ranked[low]})) continue;
      const std::int64_t gap = own - half_points(ranked[low]);
      // Among equal scores the top half meets the bottom half, so that the best seeds meet late.
      const std::int64_t misplaced = std::abs(low - high - (gap == 0 ? half_of_group : 0));
      edges.push_back({high, low, -((kScoreGapCost * gap * gap) + misplaced)});
    }
    if (players % 2 == 1 && !forbidden.contains({ranked[high], kBye}))
      edges.push_back(
          {high, players, -((kByeScoreCost * own) + (std::int64_t{2} * (players - high)))});
  }
  if (players % 2 == 1) ranked.push_back(kBye);
  const auto partners = HeaviestPerfectMatching(static_cast<int>(ranked.size()), edges);
  if (!partners) return std::nullopt;
  Round round;
  for (int at = 0; at < players; ++at) {
    if ((*partners)[at] > at) round.push_back(PairOf(ranked[at], ranked[(*partners)[at]]));
  }
  return round;
}

}  // namespace

std::optional<Round> SwissRound(const Draw& draw) {
  std::vector<int> entered;
  std::vector<int> present;
  for (int entrant = 0; entrant < draw.entrants; ++entrant) {
    if (draw.withdrawn.contains(entrant)) continue;
    entered.push_back(entrant);
    if (!draw.absent.contains(entrant)) present.push_back(entrant);
  }
  const auto round = PairAmong(present, draw);
  return round || present == entered ? round : PairAmong(entered, draw);
}

}  // namespace parlour::tournament
