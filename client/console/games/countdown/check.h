// `parlour check`: judges an answer to a Countdown puzzle. It needs no server.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/console/commands/options.h"
#include "common/games/countdown/puzzle.h"

namespace parlour::client {

struct CheckArguments {
  countdown::Rules rules = countdown::Rules::kCards;
  std::vector<int> tiles;
  std::optional<int> target;
  std::optional<std::string> answer;  // If absent, it is read from standard input.
};

// Fails if the answer is not valid. One that misses the target is valid.
Exit RunCheck(const CheckArguments& checking, bool json);

}  // namespace parlour::client
