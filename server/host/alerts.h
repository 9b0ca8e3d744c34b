// Where a player may have messages about their locks sent.
#pragma once

#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour {

// What the operator has switched on.
struct AlertPolicy {
  std::vector<std::string> phone_prefixes;  // Such as "+44". With none, there is no SMS.
  bool push = false;

  // Puts a destination as people type it into its one form, or refuses it.
  Result<v1::AlertDestination> Accept(const v1::AlertDestination& asked) const;
};

}  // namespace parlour
