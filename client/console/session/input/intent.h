// What a typed line can ask for.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "client/console/api/request.h"

namespace parlour::client {

// Something to show that needs no call.
enum class Topic : std::uint8_t { kNothing, kHelp, kRules, kPlayers, kBoard, kReview, kOptions };

struct Leave {
  bool keep_seat = false;
};

// The command's argument is a secret, and will be typed on the next line without being shown.
struct AskForSecret {
  std::string command;
};

// Writes the mark sheet of the latest finished match.
struct SaveMarks {
  std::string file;
};

using Intent = std::variant<Request, Topic, Leave, AskForSecret, SaveMarks>;

}  // namespace parlour::client
