// The plain table-driven search, which the strategies with pegs are tested and timed against.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/games/lock/combination.h"
#include "common/games/lock/strategy.h"

namespace parlour::reference {

// Every combination, in rising order.
std::vector<lock::Digits> PlainCodes(const lock::Shape& shape);

// The attempts for every secret, in rising order. It fills a table with the clue for every pair of
// codes, and weighs every guess once for each set of more than two possible codes.
std::vector<std::int64_t> PlainCrack(const lock::Shape& shape, lock::Strategy strategy,
                                     const std::optional<lock::Digits>& first_guess = {},
                                     bool each_digit = false);

}  // namespace parlour::reference
