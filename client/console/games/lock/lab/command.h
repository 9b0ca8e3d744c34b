// `parlour lab`: cracks many locks with each of some strategies. It needs no server.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/console/commands/options.h"
#include "common/games/lock/combination.h"

namespace parlour::client {

// The flags of the command, as they were typed.
struct Experiment {
  lock::Shape shape;
  bool each_digit = false;
  std::string locks = "1000";
  std::vector<std::string> strategies;  // Empty for the usual ones.
  std::optional<std::string> first_guess;
  std::optional<std::string> seed;
  std::string csv;  // No file is written for an empty name.
  std::string plot;
};

// "sequential, shuffled, ...".
std::string StrategyNames();

Exit RunLab(const Experiment& experiment, bool json);

}  // namespace parlour::client
