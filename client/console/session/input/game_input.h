// Reads a line as a move. Each game has its own source file.
#pragma once

#include <optional>

#include "client/console/api/api_result.h"
#include "client/console/session/input/typed_line.h"
#include "client/console/session/text_range.h"
#include "common/base/result.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

Result<v1::LockMove> ReadLockMove(const TypedLine& line, const v1::Room& room);
Result<v1::NumberMove> ReadNumberMove(const TypedLine& line, const v1::Room& room);
Result<v1::CountdownMove> ReadCountdownMove(const TypedLine& line, const v1::Room& room);

// A refusal carries no place, so the answer is read again here. Gives nothing unless that reading
// finds the fault that the server named.
std::optional<TextRange> RefusedRange(const v1::CountdownMove& move, const v1::Room& room,
                                      const Failure& failure);

}  // namespace parlour::client
