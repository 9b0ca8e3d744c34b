#include "common/rating/glicko.h"

#include <cmath>
#include <numbers>

namespace parlour::rating {
namespace {

// The formulas work in log-odds. This is the number of rating points in one unit of those.
constexpr double kScale = 400 / std::numbers::ln10;
constexpr double kTau = 0.5;  // How quickly volatility may change.
constexpr double kTolerance = 1e-6;

double Square(double number) { return number * number; }

// What the results of one rating period show about a player.
struct Evidence {
  double information = 0;  // The inverse of the variance of a rating from this period alone.
  double surprise = 0;     // How much more they scored than was expected.
};

Evidence Weigh(const Rating& player, std::span<const Pairing> pairings) {
  Evidence evidence;
  for (const auto& [opponent, score, weight] : pairings) {
    const double trust =
        1 / std::sqrt(1 + (3 * Square(opponent.deviation / kScale / std::numbers::pi)));
    const double lead = trust * (player.value - opponent.value) / kScale;
    const double win = 1 / (1 + std::exp(-lead));
    const double loss = 1 / (1 + std::exp(lead));  // 1 - win would round to 0 for a long lead.
    evidence.information += weight * Square(trust) * win * loss;
    evidence.surprise += weight * trust * (score - win);
  }
  return evidence;
}

// The Illinois method, between two points at which the function has opposite signs.
template <typename Function>
double RootBetween(const Function& function, double kept, double latest) {
  double at_kept = function(kept);
  double at_latest = function(latest);
  while (std::abs(latest - kept) > kTolerance && at_latest != 0) {
    const double next = kept + ((kept - latest) * at_kept / (at_latest - at_kept));
    const double at_next = function(next);
    if (at_next * at_latest <= 0) {
      kept = latest;
      at_kept = at_latest;
    } else {
      at_kept /= 2;
    }
    latest = next;
    at_latest = at_next;
  }
  return latest;
}

// The likeliest volatility, found as the logarithm of its square.
double NewVolatility(const Rating& player, const Evidence& evidence) {
  const double variance = Square(player.deviation / kScale) + (1 / evidence.information);
  const double excess = Square(evidence.surprise / evidence.information) - variance;
  const double old = std::log(Square(player.volatility));
  const auto slope = [&](double guess) {
    const double spread = std::exp(guess);
    return (spread * (excess - spread) / (2 * Square(variance + spread))) -
           ((guess - old) / Square(kTau));
  };
  // The first term is above -1/2, so with this tau one step down always brackets the root.
  static_assert(kTau <= 2);
  return std::exp(RootBetween(slope, old, excess > 0 ? std::log(excess) : old - kTau) / 2);
}

double ScoreAgainst(int points, int other) {
  if (points == other) return 0.5;
  return points > other ? 1 : 0;
}

}  // namespace

Rating AfterPeriod(const Rating& before, std::span<const Pairing> pairings) {
  const Evidence evidence = Weigh(before, pairings);
  const double volatility = NewVolatility(before, evidence);
  const double drifted = Square(before.deviation / kScale) + Square(volatility);
  const double variance = 1 / ((1 / drifted) + evidence.information);
  return {.value = before.value + (kScale * variance * evidence.surprise),
          .deviation = kScale * std::sqrt(variance),
          .volatility = volatility};
}

std::vector<Rating> AfterMatch(std::span<const Standing> standings, bool only_forfeits) {
  std::vector<Rating> after;
  for (const Standing& player : standings) {
    std::vector<Pairing> pairings;
    for (const Standing& other : standings) {
      const bool by_forfeit = player.forfeited != other.forfeited;
      if (!by_forfeit && (&other == &player || player.forfeited || only_forfeits)) continue;
      // One lucky round wins every pairing at once, so they do not count as separate games.
      pairings.push_back({.opponent = other.rating,
                          .score = by_forfeit ? static_cast<double>(other.forfeited)
                                              : ScoreAgainst(player.points, other.points),
                          .weight = 1 / static_cast<double>(standings.size() - 1)});
    }
    after.push_back(pairings.empty() ? player.rating : AfterPeriod(player.rating, pairings));
  }
  return after;
}

}  // namespace parlour::rating
