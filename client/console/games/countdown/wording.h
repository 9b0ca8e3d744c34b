// Countdown's words that rooms share with the commands that need no server.
#pragma once

#include <cstdint>
#include <string>

namespace parlour::client {

// "exact" or "3 away".
std::string DescribeDistance(std::int64_t distance);

}  // namespace parlour::client
