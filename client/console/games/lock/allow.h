// `parlour allow`: gives a frozen keypad more attempts, or refuses them, from outside the room.
#pragma once

#include <optional>
#include <string>

#include "client/console/commands/options.h"

namespace parlour::client {

struct AllowArguments {
  std::string code;
  std::string player;           // Empty for everyone who is waiting.
  std::optional<int> attempts;  // 0 refuses. By default the room's limit again.
};

// Acts as whichever remembered player in the room owns the lock. It only reads their token, so
// their console may be open.
Exit RunAllow(const Options& options, const AllowArguments& allowing);

}  // namespace parlour::client
