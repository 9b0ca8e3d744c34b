// The things that a player does in a room.
#pragma once

#include <variant>

#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

// The link adds the request id.
using Request = std::variant<v1::StartMatchRequest, v1::EndRoundRequest, v1::RemovePlayerRequest,
                             v1::SubmitMoveRequest, v1::SendChatRequest>;

// For the host's requests, which have no id: whether what was asked for, with the room as `seen`,
// has come about by `now`. Sending the request again would then act twice or be refused.
bool HasComeAbout(const Request& request, const v1::Room& seen, const v1::Room& now);

}  // namespace parlour::client
