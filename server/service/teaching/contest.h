// The locks of a contest of programs, and its table.
#pragma once

#include <span>

#include "parlour/v1/group_service.pb.h"
#include "server/games/sets.h"

namespace parlour {

// Gives the assignment as many new puzzles as its `puzzles` says, and the best strategy's figures.
Result<> DealContest(v1::Assignment& assignment, Random& random);

// Replaces each row's marks with its figures, and sorts the rows by rank.
void RankContest(v1::GetAssignmentResponse& results);

std::string ContestAsCsv(const v1::GetAssignmentResponse& results, const std::string& group_name);

}  // namespace parlour
