// Runs a strategy against many locks, and computes the expected results of the blind strategies.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "common/games/lock/combination.h"
#include "common/games/lock/strategy.h"
#include "common/result/result.h"

namespace parlour::lock {

struct Trial {
  Shape shape;
  Strategy strategy = Strategy::kSequential;
  std::optional<std::int64_t> locks;  // Absent: every secret once, in rising order.
  std::optional<Digits> first_guess;  // Absent: the strategy chooses by its own rule.
  std::uint64_t seed = 0;             // One seed gives the same secrets under every strategy.
  bool each_digit = false;  // A strategy that uses pegs gets a clue on each digit instead.
};

// Refuses, at once, a trial that is not valid or would need more than about a minute or 1 GB.
Result<> CheckTrial(const Trial& trial);

// The attempts that each lock took. `progress` is called at most 1,000 times, rising to 1.
Result<std::vector<std::int64_t>> RunTrial(
    const Trial& trial, const std::function<void(double fraction)>& progress = {});

// Theory for a blind strategy and a random secret. Nothing for a strategy that uses pegs.
std::optional<double> ExpectedAttempts(const Shape& shape, Strategy strategy);
std::optional<double> ChanceOfAtMost(const Shape& shape, Strategy strategy, std::int64_t attempts);

}  // namespace parlour::lock
