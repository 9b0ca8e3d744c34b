// The lock game in sets, assignments and contests.
#pragma once

#include "server/games/sets.h"

namespace parlour::lock {

Result<> CheckOwnLocks(const v1::RoomConfig& config);

v1::RoomConfig LocksOnly(const v1::RoomConfig& config);
void DescribeOwnLock(const v1::RoomConfig& config, int index, v1::SetPuzzle& puzzle);
v1::RoundResult RevealOwnLock(const v1::RoomConfig& config, int index,
                              std::span<const v1::Mark> marks);
void CompleteMark(const v1::RoundResult& result, bool withheld, v1::Mark& mark);
Result<std::vector<int>> DealContest(v1::RoomConfig& config, int count, Random& random);
void SetContestOptions(v1::RoomConfig& config);
int AttemptsCounted(const v1::RoomConfig& config, const v1::Mark& mark);

inline constexpr SetPolicy kSets{.puzzles_only = LocksOnly,
                                 .describe = DescribeOwnLock,
                                 .reveal = RevealOwnLock,
                                 .complete_mark = CompleteMark,
                                 .deal_contest = DealContest,
                                 .set_contest_options = SetContestOptions,
                                 .attempts_counted = AttemptsCounted};

}  // namespace parlour::lock
