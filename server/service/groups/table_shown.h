// How much of a group's tables its members see.
#pragma once

#include <set>
#include <span>

#include "server/service/context.h"

namespace parlour {

// `ranks` has one for each row of a table, from its top, with 0 for a row that has earned no place.
int CountRowsShown(v1::TableShown shown, std::span<const int> ranks);

// Puts the members in order, and gives them their ranks.
void RankMembers(v1::Group& group);

// Takes out of a ranked group the members whom this one may not see.
void KeepRowsShownTo(const std::string& member, v1::Group& group);

// Blocks. If the caller is a member, the ids of the others who are hidden from them in that way.
Result<std::set<std::string>> ClassmatesHiddenFrom(const ServiceContext& context,
                                                   const Caller& caller);

}  // namespace parlour
