// Decides which rows of a list become members of a group, and under what names.
#pragma once

#include <string>
#include <vector>

#include "common/result/result.h"
#include "parlour/v1/group_service.pb.h"

namespace parlour {

inline constexpr int kMostMembers = 500;

Result<v1::PreviewNamesResponse> PreviewMembers(const v1::Group& group, const std::string& names,
                                                const v1::NameChoices& choices);

// Refuses a list that has a doubt left in it, or that gives no name.
Result<> CheckIsSettled(const v1::PreviewNamesResponse& preview);

Result<std::string> CleanWholeName(const std::string& typed);

// Names that fit a room, such as "Alexandria M.". None looks like another, or like a member's other
// than `renamed_id`'s.
std::vector<std::string> NamesToShow(const v1::Group& group,
                                     const std::vector<std::string>& whole_names,
                                     const std::string& renamed_id = "");

}  // namespace parlour
