// Reads the commands with which a host runs a room.
#pragma once

#include <optional>

#include "client/console/session/input/intent.h"
#include "client/console/session/input/typed_line.h"
#include "common/result/result.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

// Gives nothing if the line is none of them.
std::optional<Result<Intent>> ReadHostCommand(const TypedLine& line, const v1::Room& room);

Request BotsRequest(const v1::Room& room, v1::BotLevel level, int count);

}  // namespace parlour::client
