// Where a player may have messages about their locks sent.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour {

// Converts a phone number or prefix, such as "+44 (0)7700 900-123" or "0044 77", to E.164.
std::optional<std::string> NormalisePhone(const std::string& typed);

// What the operator has switched on.
struct AlertPolicy {
  std::vector<std::string> phone_prefixes;  // Such as "+44". With none, there is no SMS.
  bool push = false;

  // Normalises a typed destination, or refuses it.
  Result<v1::AlertDestination> Accept(const v1::AlertDestination& asked) const;
};

}  // namespace parlour
