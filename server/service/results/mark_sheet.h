// Writes mark sheets as CSV, and sums up a match that has not finished.
#pragma once

#include <span>
#include <string>

#include "server/room/state.h"

namespace parlour {

// The room's latest match as it stands, which must have started and have no result.
v1::Match UnfinishedMatch(const room::State& state);

// Unless `group_name` is empty, each row ends with it and with the title of the row's set.
std::string MarksAsCsv(std::span<const v1::Mark> marks, bool with_header,
                       const std::string& group_name);

}  // namespace parlour
