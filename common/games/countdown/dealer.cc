#include "common/games/countdown/dealer.h"

#include <algorithm>
#include <functional>

#include "common/games/countdown/goal.h"
#include "common/games/countdown/solver.h"

namespace parlour::countdown {
namespace {

bool HasDifficulty(const Puzzle& puzzle, Difficulty difficulty) {
  if (difficulty == Difficulty::kAny) return true;
  const Solution best = *Solve(puzzle);
  if (best.distance > 0) return false;
  if (difficulty == Difficulty::kSolvable) return true;
  if (best.tiles_used == 4) return difficulty == Difficulty::kMedium;
  return difficulty == (best.tiles_used < 4 ? Difficulty::kEasy : Difficulty::kHard);
}

// Dealing again keeps the draw uniform among the puzzles that fit.
template <typename Deal>
Puzzle DealUntil(Difficulty difficulty, const Deal& deal) {
  constexpr int kMostDeals = 1'000;
  Puzzle puzzle = deal();
  for (int deals = 1; deals < kMostDeals && !HasDifficulty(puzzle, difficulty); ++deals)
    puzzle = deal();
  return puzzle;
}

}  // namespace

Puzzle DealCards(const Deck& deck, Difficulty difficulty, Random& random) {
  return DealUntil(difficulty, [&] { return DealCards(deck, random); });
}

Puzzle DealTv(int large, Difficulty difficulty, Random& random) {
  std::vector<int> large_tiles{25, 50, 75, 100};
  std::vector<int> small_tiles;
  for (int tile = 1; tile <= 10; ++tile) small_tiles.insert(small_tiles.end(), 2, tile);
  return DealUntil(difficulty, [&] {
    random.Shuffle(large_tiles);
    random.Shuffle(small_tiles);
    Puzzle puzzle{{large_tiles.begin(), large_tiles.begin() + large}, random.Between(101, 999)};
    std::ranges::sort(puzzle.tiles, std::greater());
    puzzle.tiles.insert(puzzle.tiles.end(), small_tiles.begin(),
                        small_tiles.begin() + (kMostTiles - large));
    return puzzle;
  });
}

}  // namespace parlour::countdown
