// Where a player may have messages about their locks sent.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour {

// A phone number or its beginning in E.164, from such as "+44 (0)7700 900-123" or "0044 77".
std::optional<std::string> ReadDialled(const std::string& typed);

// What the operator has switched on.
struct AlertPolicy {
  std::vector<std::string> phone_prefixes;  // Such as "+44". With none, there is no SMS.
  bool push = false;

  // Puts a destination as people type it into its one form, or refuses it.
  Result<v1::AlertDestination> Accept(const v1::AlertDestination& asked) const;
};

}  // namespace parlour
