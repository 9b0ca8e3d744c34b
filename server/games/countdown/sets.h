// Countdown in sets, assignments and a term's figures.
#pragma once

#include "server/games/sets.h"

namespace parlour::countdown {

v1::RoomConfig PuzzlesOnly(const v1::RoomConfig& config);
void DescribeOwnPuzzle(const v1::RoomConfig& config, int index, v1::SetPuzzle& puzzle);
v1::RoundResult RevealOwnPuzzle(const v1::RoomConfig& config, int index,
                                std::span<const v1::Mark> marks);
EasiestWay EasiestWayOf(const v1::Mark& mark);

inline constexpr SetPolicy kSets{.puzzles_only = PuzzlesOnly,
                                 .describe = DescribeOwnPuzzle,
                                 .reveal = RevealOwnPuzzle,
                                 .easiest_way = EasiestWayOf};

}  // namespace parlour::countdown
