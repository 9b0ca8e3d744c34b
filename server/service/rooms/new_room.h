// The limits on new rooms, and the rooms that the server makes by itself.
#pragma once

#include "server/service/rooms/live_room.h"

namespace parlour {

inline constexpr std::size_t kRoomIdBytes = 7;

Result<> CheckRoomLimit(RoomContext& context);
Refusal TooManySeats(int limit);

// Makes a room that has no record yet, and adds it to the directory. The caller holds
// `context.creating`.
std::shared_ptr<LiveRoom> RegisterRoom(RoomContext& context, v1::Event::RoomCreated& created);

// `created` has the room's id, kind, resolved config and arrangement. The reply is the room's
// code. If a live room already has that id, the reply is that room's code.
void OpenArrangedRoom(RoomContext& context, const PlayerList& players,
                      v1::Event::RoomCreated created, const Reply<std::string>& reply);

// Answers with the code of a room.
template <typename Response>
Reply<std::string> WithRoomCode(Reply<Response> reply) {
  return [reply = std::move(reply)](const Result<std::string>& code) {
    PARLOUR_OR_REFUSE(code);
    Response response;
    response.set_room(*code);
    reply(std::move(response));
  };
}

// Makes a seed for a room from a digest.
std::int64_t SeedFrom(std::string_view digest);

}  // namespace parlour
