// Countdown in training and as a day's puzzle.
#pragma once

#include "server/games/solo.h"

namespace parlour::countdown {

void SetDailyOptions(v1::RoomConfig& config);
std::string DescribeDailyMark(const v1::Mark& mark);
Result<> SetTrainingOptions(v1::RoomConfig& config);
void DealTraining(v1::RoomConfig& config, std::span<const v1::Mark> marks, Random& random);
PuzzleKind KindOfPuzzle(const v1::Mark& mark);
void AddProgress(std::span<const v1::Mark> marks, v1::GetProgressResponse& progress);

inline constexpr SoloPolicy kSolo{SetDailyOptions,    "Countdown",  DescribeDailyMark,
                                  SetTrainingOptions, DealTraining, KindOfPuzzle,
                                  AddProgress};

}  // namespace parlour::countdown
