// The lock game in training and as a day's puzzle.
#pragma once

#include "server/games/solo.h"

namespace parlour::lock {

void SetDailyOptions(v1::RoomConfig& config);
std::string DescribeDailyMark(const v1::Mark& mark);
Result<> SetTrainingOptions(v1::RoomConfig& config);
PuzzleKind KindOfPuzzle(const v1::Mark& mark);
void AddProgress(std::span<const v1::Mark> marks, v1::GetProgressResponse& progress);

inline constexpr SoloPolicy kSolo{SetDailyOptions,    "lock",  DescribeDailyMark,
                                  SetTrainingOptions, nullptr, KindOfPuzzle,
                                  AddProgress};

}  // namespace parlour::lock
