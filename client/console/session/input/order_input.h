// Reads the commands with which a host keeps order, and arranges teams and handicaps.
#pragma once

#include <optional>

#include "client/console/session/input/intent.h"
#include "client/console/session/input/typed_line.h"

namespace parlour::client {

// Gives nothing if the line is none of them.
std::optional<Result<Intent>> ReadOrderCommand(const TypedLine& line, const v1::Room& room);

}  // namespace parlour::client
