// The verdict on fair play, in one line.
#pragma once

#include <string>

#include "client/console/games/lock/audit.h"

namespace parlour::client {

std::string DescribeVerdict(const Verdict& verdict);

}  // namespace parlour::client
