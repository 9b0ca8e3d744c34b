// A tournament's table, and its results as CSV.
#pragma once

#include <string>

#include "parlour/v1/tournament_service.pb.h"

namespace parlour::tournament {

// Fills in the entrants' standings and the winners in `shown`, which is a copy of the tournament
// and need not have its rounds.
void AddStandings(const v1::Tournament& tournament, v1::Tournament& shown);

// The tournament has its standings.
std::string AsCsv(const v1::Tournament& view);

}  // namespace parlour::tournament
