// Replies to the calls that change a room.
#pragma once

#include "server/service/rooms/live_room.h"

namespace parlour {

using Outcome = Result<v1::SubmitMoveResponse>;

// Answers a committed command with the caller's view.
template <typename Response>
LiveRoom::Answer WithView(const std::shared_ptr<LiveRoom>& room, const v1::Player& player,
                          Reply<Response> reply) {
  return [room, viewer = player, reply = std::move(reply)](const Outcome& outcome) {
    PARLOUR_OR_REFUSE(outcome);
    auto view = room->View(viewer);
    PARLOUR_OR_REFUSE(view);
    Response response;
    *response.mutable_room() = *std::move(view);
    reply(std::move(response));
  };
}

}  // namespace parlour
