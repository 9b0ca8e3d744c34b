#include "common/tournament/pairing.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

#include "common/crypto/random.h"
#include "common/tournament/standings.h"

namespace parlour::tournament {
namespace {

// Checks that nobody meets twice, has two byes or is twice in a round. With no seed, the better
// seed wins.
Draw PlayOut(Draw draw, std::optional<int> seed) {
  Random random(seed.value_or(0));
  std::set<std::pair<int, int>> met;
  while (auto round = NextRound(draw)) {
    std::set<int> busy;
    for (auto& [first, second, outcome, walkover] : *round) {
      EXPECT_TRUE(met.emplace(std::minmax(first, second)).second) << first << " " << second;
      EXPECT_TRUE(busy.insert(first).second && (second == kBye || busy.insert(second).second));
      if (second == kBye) continue;
      outcome = first < second ? Outcome::kFirstWon : Outcome::kSecondWon;
      if (seed)
        outcome = static_cast<Outcome>(random.Between(1, draw.format == Format::kKnockout ? 2 : 4));
    }
    if (draw.format != Format::kKnockout) {
      EXPECT_EQ(busy.size() + draw.withdrawn.size(), draw.entrants);
    }
    draw.rounds.push_back(*round);
  }
  return draw;
}

TEST(Pairing, AKnockoutGivesByesToTheTopSeedsAndKeepsThemApart) {
  for (int entrants = 2; entrants <= kMostEntrants; ++entrants) {
    const Draw draw = PlayOut({Format::kKnockout, entrants}, std::nullopt);
    const int places = static_cast<int>(std::bit_ceil(static_cast<unsigned>(entrants)));
    for (const Pair& pair : draw.rounds.front())
      EXPECT_EQ(pair.second == kBye, pair.first < places - entrants);
    int left = places;
    for (const Round& round : draw.rounds) {
      for (const Pair& pair : round)
        EXPECT_TRUE(pair.second == kBye || pair.first + pair.second == left - 1);
      left /= 2;
    }
    EXPECT_EQ(left, 1);
    const auto standings = Standings(PlayOut({Format::kKnockout, entrants}, entrants));
    EXPECT_EQ(std::ranges::count(standings, 0, &Standing::losses), 1);
  }
}

TEST(Pairing, InARoundRobinEverybodyMeetsEverybodyOnce) {
  for (const int entrants : {2, 3, 4, 5, 6, 7, 24, 25, 255, 256}) {
    for (const Standing& own : Standings(PlayOut({Format::kRoundRobin, entrants}, entrants)))
      EXPECT_EQ(own.wins + own.draws + own.losses, entrants - 1);
  }
}

TEST(Pairing, SwissAlwaysFindsEveryPlannedRound) {
  for (int entrants = 2; entrants <= kMostEntrants; entrants += entrants < 34 ? 1 : 37) {
    for (int seed = 0; seed < (entrants < 34 ? 30 : 1); ++seed) {
      const Draw draw = PlayOut({Format::kSwiss, entrants, kMostEntrants}, seed);
      EXPECT_EQ(draw.rounds.size(), (entrants + 1) / 2) << entrants << " entrants, seed " << seed;
    }
  }
}

TEST(Pairing, SwissPairsLikeScoresAndLeavesOutTheWithdrawn) {
  const Draw draw =
      PlayOut({.format = Format::kSwiss, .entrants = 9, .withdrawn = {8}}, std::nullopt);
  EXPECT_EQ(draw.rounds[0][0].second, 4);
  for (const Pair& pair : draw.rounds[1]) EXPECT_EQ(pair.first < 4, pair.second < 4);
}

TEST(Pairing, TieBreaksCountTheOpponentsScores) {
  Draw draw{.format = Format::kSwiss,
            .entrants = 3,
            .rounds = {{{0, 1, Outcome::kFirstWon}, {2, kBye, Outcome::kFirstWon}},
                       {{0, 2, Outcome::kDraw}, {1, kBye, Outcome::kFirstWon}}}};
  EXPECT_EQ(Standings(draw)[0].tie_break, 1 + 1.5);
  draw.format = Format::kRoundRobin;
  EXPECT_EQ(Standings(draw)[0].tie_break, 0 + (0.5 / 2));
}

TEST(Pairing, BuchholzCountsUnplayedRoundsAsFideDoes) {
  using enum Outcome;
  // Entrant 3 loses by walkover and is then not paired. Entrant 4 enters late.
  const auto standings =
      Standings({.format = Format::kSwiss,
                 .entrants = 5,
                 .rounds = {{{0, 2, kFirstWon}, {1, 3, kFirstWon, true}},
                            {{0, 1, kFirstWon}, {2, 4, kDraw}},
                            {{0, 4, kSecondWon}, {1, 2, kFirstWon}},
                            {{1, 4, kDraw}, {0, kBye, kFirstWon}, {2, kBye, kFirstWon}}}});
  // The scores are 3, 2.5, 1.5, 0 and 2. For others, entrant 3's three missed rounds are draws.
  EXPECT_EQ(standings[0].tie_break, 1.5 + 2.5 + 2 + std::min(3.0, 4 * 0.5));
  EXPECT_EQ(standings[1].tie_break, std::min(2.5, 1.5) + 3 + 1.5 + 2);
  EXPECT_EQ(standings[2].tie_break, 3 + 2 + 2.5 + std::min(1.5, 4 * 0.5));
  EXPECT_EQ(standings[3].tie_break, 0);
  EXPECT_EQ(standings[4].tie_break, 2 + 1.5 + 3 + 2.5);
}

TEST(Pairing, AKnockoutPlaceThatNobodyReachesStaysEmpty) {
  using enum Outcome;
  Draw draw{
      .entrants = 8,
      .rounds = {{{0, 7, kBothLost}, {3, 4, kBothLost}, {1, 6, kBothLost}, {2, 5, kSecondWon}}}};
  draw.rounds.push_back(NextRound(draw).value_or(Round()));
  EXPECT_EQ(draw.rounds[1].at(0).first, kBye);
  EXPECT_EQ(draw.rounds[1].at(1).first, 5);
  draw.rounds = {{{0, 7, kBothLost}, {3, 4, kBothLost}, {1, 6, kBothLost}, {2, 5, kBothLost}}};
  EXPECT_FALSE(NextRound(draw));
}

// The bye's score, and then the sum of the squares of the differences in score.
using SwissCost = std::pair<double, double>;

class BruteForceSwiss {
 public:
  explicit BruteForceSwiss(const Draw& draw) : draw_(draw), standings_(Standings(draw)) {}

  // Nothing if the round breaks a rule.
  std::optional<SwissCost> CostOf(const Round& round) const {
    SwissCost cost;
    for (const Pair& pair : round) {
      if (IsForbidden(pair)) return std::nullopt;
      const double score = standings_[pair.first].score;
      if (pair.second == kBye) cost.first = score;
      if (pair.second != kBye) cost.second += std::pow(score - standings_[pair.second].score, 2);
    }
    return cost;
  }

  std::optional<SwissCost> LeastCost() const {
    std::vector<int> order;
    for (int entrant = 0; entrant < draw_.entrants; ++entrant) {
      if (!draw_.withdrawn.contains(entrant)) order.push_back(entrant);
    }
    if (order.size() < 2) return std::nullopt;
    if (order.size() % 2 == 1) order.push_back(kBye);
    std::vector<std::pair<Round, std::vector<int>>> partial{{{}, order}};
    std::optional<SwissCost> least;
    while (!partial.empty()) {
      const auto [round, rest] = partial.back();
      partial.pop_back();
      const auto cost = rest.empty() ? CostOf(round) : std::nullopt;
      if (cost && (!least || cost < least)) least = cost;
      for (std::size_t at = 1; at < rest.size(); ++at) {
        auto& [longer, left] = partial.emplace_back(round, rest);
        longer.push_back(PairOf(rest[0], rest[at]));
        std::erase(left, rest[0]);
        std::erase(left, rest[at]);
      }
    }
    return least;
  }

 private:
  bool IsForbidden(const Pair& pair) const {
    return std::ranges::any_of(draw_.rounds | std::views::join, [&](const Pair& old) {
      const bool won =
          old.outcome == (old.first == pair.first ? Outcome::kFirstWon : Outcome::kSecondWon);
      const bool took_part = old.first == pair.first || old.second == pair.first;
      return std::minmax(old.first, old.second) == std::minmax(pair.first, pair.second) ||
             (pair.second == kBye && old.walkover && took_part && won);
    });
  }

  const Draw& draw_;
  std::vector<Standing> standings_;
};

TEST(Pairing, SwissFindsTheBestPairingWheneverThereIsOne) {
  int ended_early = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    Draw draw{Format::kSwiss, random.Between(3, 10), kMostEntrants};
    while (std::ssize(draw.rounds) < PlannedRounds(draw)) {
      const BruteForceSwiss brute(draw);
      auto round = NextRound(draw);
      ASSERT_EQ(round.has_value(), brute.LeastCost().has_value()) << seed;
      ended_early += static_cast<int>(!round);
      if (!round) break;
      ASSERT_EQ(brute.CostOf(*round), brute.LeastCost()) << seed;
      for (Pair& pair : *round) {
        if (pair.second == kBye) continue;
        pair.outcome = static_cast<Outcome>(random.Between(1, 4));
        pair.walkover = pair.outcome != Outcome::kDraw && random.Below(4) == 0;
      }
      draw.rounds.push_back(*round);
      for (int left = random.Between(0, 2); left > 0; --left)
        draw.withdrawn.insert(random.Between(0, draw.entrants - 1));
    }
  }
  EXPECT_GT(ended_early, 10);
}

}  // namespace
}  // namespace parlour::tournament
