// Makes a stored change to a group take effect.
#pragma once

#include <string>

#include "server/service/context.h"

namespace parlour {

// Blocks. Reloads the group's roster, or every roster if `group` is empty, and brings live rooms
// and tournaments into line with it.
Result<> ApplyRoster(const ServiceContext& context, const std::string& group = "");

// The command by which a live room follows its group's roster.
LiveRoom::Command FollowingRoster(const Rosters& rosters);

}  // namespace parlour
