#include "common/tournament/pairing.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "common/tournament/swiss.h"

namespace parlour::tournament {
namespace {

// Seeds 1 and 2 can meet only in the final, 1 and 4 in the semi-final, and so on.
Round FirstKnockoutRound(int entrants) {
  std::vector<int> bracket{0};
  while (std::ssize(bracket) < entrants) {
    std::vector<int> doubled;
    for (const int seed : bracket)
      doubled.insert(doubled.end(), {seed, static_cast<int>(2 * bracket.size()) - 1 - seed});
    bracket = std::move(doubled);
  }
  Round round;
  for (std::size_t at = 0; at < bracket.size(); at += 2)
    round.push_back(PairOf(bracket[at], bracket[at + 1] < entrants ? bracket[at + 1] : kBye));
  return round;
}

std::optional<Round> LaterKnockoutRound(const Round& last) {
  const auto winner = [](const Pair& pair) {
    if (pair.outcome == Outcome::kBothLost) return kBye;
    return pair.outcome == Outcome::kSecondWon ? pair.second : pair.first;
  };
  if (std::ranges::count(last, kBye, winner) == std::ssize(last)) return std::nullopt;
  Round round;
  for (std::size_t at = 0; at < last.size(); at += 2)
    round.push_back(PairOf(winner(last[at]), winner(last[at + 1])));
  return round;
}

// The circle method: one place stays fixed, and the others move round it.
Round RoundRobinRound(int entrants, int index) {
  const int circle = entrants - 1 + (entrants % 2);
  Round round{PairOf(index, circle < entrants ? circle : kBye)};
  for (int step = 1; step <= circle / 2; ++step)
    round.push_back(PairOf((index + step) % circle, (index + circle - step) % circle));
  return round;
}

}  // namespace

Pair PairOf(int one, int other) {
  if (one != kBye && other != kBye) return {one, other};
  return {std::max(one, other), kBye, one == other ? Outcome::kBothLost : Outcome::kFirstWon};
}

int PlannedRounds(const Draw& draw) {
  if (draw.entrants < 2) return 0;
  const int even = draw.entrants + (draw.entrants % 2);
  if (draw.format == Format::kRoundRobin) return even - 1;
  if (draw.format == Format::kSwiss && draw.swiss_rounds > 0)
    return std::min(draw.swiss_rounds, even / 2);
  return std::countr_zero(std::bit_ceil(static_cast<unsigned>(draw.entrants)));
}

std::optional<Round> NextRound(const Draw& draw) {
  const int played = static_cast<int>(draw.rounds.size());
  if (played >= PlannedRounds(draw)) return std::nullopt;
  if (draw.format == Format::kSwiss) return SwissRound(draw);
  if (draw.format == Format::kRoundRobin) return RoundRobinRound(draw.entrants, played);
  return played == 0 ? FirstKnockoutRound(draw.entrants) : LaterKnockoutRound(draw.rounds.back());
}

}  // namespace parlour::tournament
