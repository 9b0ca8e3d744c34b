// Formats numbers for the lab's report.
#pragma once

#include <cstdint>
#include <string>

#include "common/games/lock/combination.h"

namespace parlour::lab {

// "10,000".
std::string Whole(std::int64_t number);

// "4.476", "5,000.5" or "1.0e+24": fewer decimals as the number grows, and no trailing zeros.
std::string Figure(double number);

// "1,000 locks of 4 digits, each 0 to 9".
std::string DescribeLocks(std::int64_t locks, const lock::Shape& shape);

}  // namespace parlour::lab
