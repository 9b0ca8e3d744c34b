// The lock game in training and as a day's puzzle.
#pragma once

#include "common/games/lock/combination.h"
#include "server/games/solo.h"

namespace parlour::lock {

inline constexpr int kMostCodesOfBestStrategy = 10'000;

// Whether the best built-in strategy can crack such locks, and is quick to run.
bool HasBestStrategy(const v1::LockConfig& options);
// How many attempts it takes at each. The secrets must fit the lock.
std::vector<int> BestAttempts(const v1::LockConfig& options, std::span<const Digits> secrets);

void SetDailyOptions(v1::RoomConfig& config);
std::string DescribeDailyMark(const v1::Mark& mark);
Result<> SetTrainingOptions(v1::RoomConfig& config);
PuzzleKind KindOfPuzzle(const v1::Mark& mark);
void AddProgress(std::span<const v1::Mark> marks, v1::GetProgressResponse& progress);

inline constexpr SoloPolicy kSolo{SetDailyOptions,    "lock",  DescribeDailyMark,
                                  SetTrainingOptions, nullptr, KindOfPuzzle,
                                  AddProgress};

}  // namespace parlour::lock
