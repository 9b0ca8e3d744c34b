// Reads a line that was typed in a room.
#pragma once

#include <optional>
#include <string_view>

#include "client/console/api/api_result.h"
#include "client/console/session/input/intent.h"
#include "client/console/session/room_state.h"
#include "client/console/session/text_range.h"
#include "common/result/result.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

// Refuses only what cannot be read. Whether a move is allowed is for the server to say.
// A pasted block may keep its line breaks.
Result<Intent> ReadIntent(std::string_view typed, const v1::Room& room);

// Whether a line that was pasted with others may be part of one move. A command never is.
bool MayBePartOfAnswer(std::string_view typed, const v1::Room& room);

// Like ReadIntent, but a line with digits is read as the argument of `secret_command`, if there is
// one.
Result<Intent> ReadIntentAfter(const std::string& secret_command, std::string_view typed,
                               const v1::Room& room);

// Whether the next move is a secret, which must not be shown as it is typed.
bool AwaitsSecret(const RoomState& state);

// Whether the line may hold a secret, which is neither shown nor kept in the history.
bool IsSecret(std::string_view line, const RoomState& state);
bool IsChat(std::string_view line);

// A request for the round in play, with no move in it yet.
v1::SubmitMoveRequest MoveRequest(const v1::Room& room);
Request StartRequest(const v1::Room& room);
Request AlertsRequest(const v1::Room& room, const v1::AlertDestination& destination);

// The part of a refused request's text that is at fault, where that is known.
std::optional<TextRange> RefusedRange(const Request& request, const v1::Room& room,
                                      const Failure& failure);

}  // namespace parlour::client
