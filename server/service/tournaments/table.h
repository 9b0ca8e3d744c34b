// A tournament as a viewer sees it, and as CSV.
#pragma once

#include <string>

#include "parlour/v1/tournament_service.pb.h"

namespace parlour::tournament {

// Fills in the standings, and leaves out the rooms that this viewer may not see yet.
v1::Tournament View(v1::Tournament tournament, const std::string& viewer, bool organises);

std::string AsCsv(const v1::Tournament& view);

}  // namespace parlour::tournament
