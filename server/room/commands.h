// Decides the requests that any player may make. Each gives the records to commit, or a refusal,
// and changes nothing itself.
#pragma once

#include <string>
#include <string_view>

#include "server/room/state.h"

namespace parlour::room {

inline Refusal Removed() {
  return Refuse(reason::kRemoved, "The host has removed you from the room.");
}

// The config must have been through ResolveConfig.
Decision Create(const v1::Player& host, v1::Event::RoomCreated room, std::string password_hash);

// A private room can be read only by its members, and once it has closed by its former members too.
// A removed player cannot read the room.
Result<> CheckMayRead(const State& state, const v1::Player& player);
Result<> CheckMayChat(const State& state, const v1::Player& player);

Result<Decision> Leave(const State& state, const v1::Player& player);
Result<Decision> Chat(const State& state, const v1::Player& player, std::string_view text);

Result<Decision> SetAlerts(const State& state, const v1::Player& player,
                           const v1::AlertDestination& accepted);

Result<Decision> Move(const State& state, const v1::Player& player,
                      const v1::SubmitMoveRequest& request, Time now, Random& random);

}  // namespace parlour::room
