// The requests that a player can make from inside a room.
#pragma once

#include <variant>

#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

// ApiClient adds the request id.
using Request = std::variant<v1::StartMatchRequest, v1::EndRoundRequest, v1::RemovePlayerRequest,
                             v1::SubmitMoveRequest, v1::SendChatRequest, v1::SetAlertsRequest,
                             v1::AddBotsRequest, v1::UpdateRoomRequest, v1::PauseMatchRequest,
                             v1::ResumeMatchRequest, v1::EndMatchRequest, v1::ManagePlayerRequest,
                             v1::AskForRematchRequest, v1::GoOnWithoutRequest>;

// A request about the room as this view shows it. The server refuses it if the room has moved on.
template <typename Message>
Message RequestIn(const v1::Room& room) {
  Message request;
  request.set_room(room.id());
  if constexpr (requires { request.seen_revision(); }) request.set_seen_revision(room.revision());
  return request;
}

// The revision at which the view shows what a request did, and the result if it was a move.
using Outcome = v1::SubmitMoveResponse;

}  // namespace parlour::client
