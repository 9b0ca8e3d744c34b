#include "common/tournament/pairing.h"

#include <algorithm>
#include <bit>
#include <list>
#include <ranges>
#include <utility>

namespace parlour::tournament {
namespace {

Pair PairOf(int one, int other) {
  if (one != kBye && other != kBye) return {one, other};
  return {std::max(one, other), kBye, Outcome::kFirstWon};
}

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

Round LaterKnockoutRound(const Round& last) {
  const auto winner = [](const Pair& pair) {
    return pair.outcome == Outcome::kSecondWon ? pair.second : pair.first;
  };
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

// Pairs from the top down, each with the nearest whom they have not met.
std::optional<Round> SwissRound(const Draw& draw) {
  std::set<std::pair<int, int>> met;
  for (const Round& round : draw.rounds) {
    for (const Pair& pair : round)
      met.insert({{pair.first, pair.second}, {pair.second, pair.first}});
  }
  const auto may_meet = [&](int left, int right) { return !met.contains({left, right}); };
  const auto standings = Standings(draw);
  std::list<int> waiting;
  for (int entrant = 0; entrant < draw.entrants; ++entrant) {
    if (!draw.withdrawn.contains(entrant)) waiting.push_back(entrant);
  }
  if (waiting.size() < 2) return std::nullopt;
  waiting.sort([&](int one, int other) { return standings[one].score > standings[other].score; });

  std::vector<std::pair<int, int>> pairs;
  if (waiting.size() % 2 == 1) {
    const auto lowest = std::ranges::find_if(std::views::reverse(waiting),
                                             [&](int one) { return may_meet(one, kBye); });
    if (lowest == waiting.rend()) return std::nullopt;
    pairs.emplace_back(*lowest, kBye);
    waiting.remove(pairs.back().first);
  }
  while (!waiting.empty()) {
    const int one = waiting.front();
    waiting.pop_front();
    auto chosen = std::ranges::find_if(waiting, [&](int other) { return may_meet(one, other); });
    // In the first round the top half meets the bottom half, so that the best seeds meet late.
    if (draw.rounds.empty()) std::advance(chosen, waiting.size() / 2);
    const int other = chosen == waiting.end() ? waiting.front() : *chosen;
    waiting.remove(other);
    if (may_meet(one, other)) {
      pairs.emplace_back(one, other);
      continue;
    }
    // They have met, so they change partners with the lowest pair that allows it.
    const auto fits = [&](int first, int second) {
      return may_meet(one, first) && may_meet(other, second);
    };
    const auto donor = std::ranges::find_if(std::views::reverse(pairs), [&](const auto& pair) {
      return fits(pair.first, pair.second) || fits(pair.second, pair.first);
    });
    if (donor == pairs.rend()) return std::nullopt;
    if (!fits(donor->first, donor->second)) std::swap(donor->first, donor->second);
    const int freed = std::exchange(donor->second, one);
    pairs.emplace_back(freed, other);
  }
  Round round;
  for (const auto& [one, other] : pairs) round.push_back(PairOf(one, other));
  return round;
}

// Calls `each` with an entrant, their opponent and their score, for both sides of every finished
// pair.
template <typename Each>
void ForEachSide(const Draw& draw, const Each& each) {
  for (const Round& round : draw.rounds) {
    for (const auto& [first, second, outcome] : round) {
      if (outcome == Outcome::kUnplayed) continue;
      const double drawn = outcome == Outcome::kDraw ? 0.5 : 0;
      each(first, second, outcome == Outcome::kFirstWon ? 1 : drawn);
      if (second != kBye) each(second, first, outcome == Outcome::kSecondWon ? 1 : drawn);
    }
  }
}

}  // namespace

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

std::vector<Standing> Standings(const Draw& draw) {
  std::vector<Standing> standings(draw.entrants);
  ForEachSide(draw, [&](int entrant, int opponent, double score) {
    Standing& own = standings[entrant];
    if (opponent != kBye || draw.format != Format::kRoundRobin) own.score += score;
    if (opponent == kBye) return;
    own.wins += static_cast<int>(score == 1);
    own.draws += static_cast<int>(score == 0.5);
    own.losses += static_cast<int>(score == 0);
  });
  if (draw.format == Format::kKnockout) return standings;
  ForEachSide(draw, [&](int entrant, int opponent, double score) {
    if (opponent != kBye)
      standings[entrant].tie_break +=
          standings[opponent].score * (draw.format == Format::kSwiss ? 1 : score);
  });
  return standings;
}

}  // namespace parlour::tournament
