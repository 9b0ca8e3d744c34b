#include "common/tournament/pairing.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "common/base/random.h"

namespace parlour::tournament {
namespace {

// Checks that nobody meets twice, has two byes or is twice in a round. With no seed, the better
// seed wins.
Draw PlayOut(Draw draw, std::optional<int> seed) {
  Random random(seed.value_or(0));
  std::set<std::pair<int, int>> met;
  while (auto round = NextRound(draw)) {
    std::set<int> busy;
    for (auto& [first, second, outcome] : *round) {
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

}  // namespace
}  // namespace parlour::tournament
