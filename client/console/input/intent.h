// What a typed line can ask for.
#pragma once

#include <cstdint>
#include <variant>

#include "client/link/request.h"

namespace parlour::client {

// Something to show that needs no call.
enum class Topic : std::uint8_t { kNothing, kHelp, kRules, kPlayers, kBoard };

struct Leave {};

using Intent = std::variant<Request, Topic, Leave>;

}  // namespace parlour::client
