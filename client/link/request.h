// The things that a player does in a room.
#pragma once

#include <variant>

#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

// The link adds the request id.
using Request = std::variant<v1::StartMatchRequest, v1::EndRoundRequest, v1::RemovePlayerRequest,
                             v1::SubmitMoveRequest, v1::SendChatRequest>;

}  // namespace parlour::client
