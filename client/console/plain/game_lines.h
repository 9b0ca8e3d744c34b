// Boards and results as lines of text. Each game has its own source file.
#pragma once

#include "client/console/plain/printing.h"
#include "client/console/session/room_state.h"
#include "parlour/v1/event.pb.h"

namespace parlour::client {

// The round so far.
Lines LockBoard(const RoomState& state);
Lines NumberBoard(const RoomState& state);
Lines CountdownBoard(const RoomState& state);

// What an event's text leaves out.
Lines NumberEventLines(const v1::NumberEvent& event);

// What was hidden, beyond what the text of the round's end says.
Lines LockRevealLines(const v1::LockReveal& reveal);
Lines NumberRevealLines(const v1::NumberReveal& reveal);
Lines CountdownRevealLines(const v1::CountdownReveal& reveal);

}  // namespace parlour::client
