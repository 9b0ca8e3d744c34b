// Reads a line as a move. Each game has its own source file.
#pragma once

#include "client/console/input/typed_line.h"
#include "common/base/result.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

Result<v1::LockMove> ReadLockMove(const TypedLine& line, const v1::Room& room);
Result<v1::NumberMove> ReadNumberMove(const TypedLine& line, const v1::Room& room);
Result<v1::CountdownMove> ReadCountdownMove(const TypedLine& line);

}  // namespace parlour::client
