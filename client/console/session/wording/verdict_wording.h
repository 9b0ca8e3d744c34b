// The verdict on fair play, in one line.
#pragma once

#include <string>

#include "client/console/proof/round_notes.h"

namespace parlour::client {

std::string DescribeVerdict(const Verdict& verdict);

}  // namespace parlour::client
