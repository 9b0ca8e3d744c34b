// What a typed line can ask for.
#pragma once

#include <cstdint>
#include <variant>

#include "client/console/api/request.h"

namespace parlour::client {

// Something to show that needs no call.
enum class Topic : std::uint8_t { kNothing, kHelp, kRules, kPlayers, kBoard, kReview, kOptions };

struct Leave {
  bool keep_seat = false;
};

// Asks to type the combination of a new practice lock on the next line, unseen.
struct SetLock {};

using Intent = std::variant<Request, Topic, Leave, SetLock>;

}  // namespace parlour::client
