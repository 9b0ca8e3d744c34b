// Mark sheets: reading a match's from its events, and writing any as CSV.
#pragma once

#include <span>
#include <string>

#include "server/service/groups/group_store.h"
#include "server/service/journal.h"

namespace parlour {

inline constexpr int kMarksInAPage = 2'000;

// The room's latest match as it stands, which must have started and have no result.
v1::Match UnfinishedMatch(const room::State& state);

// The marks of the rounds that start after the revision `after`.
Result<MarkPage> MarksOfMatch(Journal& journal, const v1::Match& match, const Names& names,
                              std::int64_t after);

std::string MarksAsCsv(std::span<const v1::Mark> marks, bool with_header);

}  // namespace parlour
