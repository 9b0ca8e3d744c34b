#include "common/games/countdown/dealer.h"

#include <algorithm>
#include <functional>

#include "common/games/countdown/goal.h"
#include "common/games/countdown/solver.h"

namespace parlour::countdown {
namespace {

constexpr int kLowestTvTarget = 101;

// Dealing again keeps the draw uniform among the puzzles that fit.
template <typename Deal>
Puzzle DealUntil(const Wanted& wanted, const Deal& deal) {
  constexpr int kMostDeals = 1'000;
  Puzzle puzzle = deal();
  for (int deals = 1; deals < kMostDeals && !Fits(puzzle, wanted); ++deals) puzzle = deal();
  return puzzle;
}

// A range that has only its top starts at the usual lowest target, or at half the top if that is
// lower.
Puzzle WithTarget(std::vector<int> tiles, int usual_least, const Wanted& wanted, Random& random) {
  const int most = wanted.most_target.value_or(kHighestGoal);
  const int least = wanted.least_target.value_or(std::min(usual_least, (most + 1) / 2));
  return {std::move(tiles), random.Between(least, most), wanted.operators};
}

// Shuffles the two piles, and takes tiles from the top of each.
class TvTiles {
 public:
  TvTiles() {
    for (int tile = 1; tile <= 10; ++tile) small_.insert(small_.end(), 2, tile);
  }

  std::vector<int> Draw(int large, Random& random) {
    random.Shuffle(large_);
    random.Shuffle(small_);
    std::vector<int> tiles(large_.begin(), large_.begin() + large);
    std::ranges::sort(tiles, std::greater());
    tiles.insert(tiles.end(), small_.begin(), small_.begin() + (kMostTiles - large));
    return tiles;
  }

 private:
  std::vector<int> large_{25, 50, 75, 100};
  std::vector<int> small_;
};

}  // namespace

bool Fits(const Puzzle& puzzle, const Wanted& wanted) {
  if (wanted.difficulty == Difficulty::kAny && !wanted.narrowed()) return true;
  if (puzzle.target < wanted.least_target.value_or(1) ||
      puzzle.target > wanted.most_target.value_or(kLargestTarget))
    return false;
  const int tiles = FewestTiles({puzzle.tiles, puzzle.target, wanted.operators});
  if (tiles < 2) return false;
  if (wanted.difficulty <= Difficulty::kSolvable) return true;
  if (tiles == 4) return wanted.difficulty == Difficulty::kMedium;
  return wanted.difficulty == (tiles < 4 ? Difficulty::kEasy : Difficulty::kHard);
}

Puzzle DealCards(const Deck& deck, const Wanted& wanted, Random& random) {
  return DealUntil(wanted, [&] {
    return wanted.narrowed() ? WithTarget(deck.Draw(random), kLowestGoal, wanted, random)
                             : DealCards(deck, random);
  });
}

Puzzle DealTv(int large, const Wanted& wanted, Random& random) {
  TvTiles tiles;
  return DealUntil(wanted, [&] {
    return WithTarget(tiles.Draw(large, random), kLowestTvTarget, wanted, random);
  });
}

std::vector<int> DrawTvTiles(int large, Random& random) { return TvTiles().Draw(large, random); }

}  // namespace parlour::countdown
