// The ladder of levels, from a child of five to a champion, and dealing a puzzle of each.
#pragma once

#include <string_view>
#include <vector>

#include "common/crypto/random.h"
#include "common/games/countdown/solver.h"
#include "common/result/result.h"

namespace parlour::countdown {

inline constexpr int kLevels = 10;
inline constexpr int kUsualCount = 10;  // Of the puzzles in a list.

// Up to this level the targets are small.
inline constexpr int kLastSmallLevel = 5;

constexpr bool IsSmallLevel(int level) { return level >= 1 && level <= kLastSmallLevel; }

// An answer this far off scores 7, and one twice as far 5. `level` is 0 for a puzzle that has none.
constexpr int NearDistance(int level) { return IsSmallLevel(level) ? 1 : 5; }

// Such as "adding and taking away, to 20". `level` is from 1 to kLevels.
std::string_view DescribeLevel(int level);

Operators OperatorsOfLevel(int level);

// Refuses a level that is not from 1 to kLevels.
Result<> CheckLevel(int level, Reason reason);

// The lowest level that allows a puzzle whose easiest solution is `best`, or 0 if that is not
// exact.
int LevelOf(const Solution& best);

Puzzle DealLevel(int level, Random& random);

// `count` puzzles, which differ unless the level has too few. Refuses a level that does not exist,
// or a count that is not from 1 to `most`.
Result<std::vector<Puzzle>> DealLevelList(int level, int count, int most, Random& random);

}  // namespace parlour::countdown
