// Decides the requests that any player may make. Each gives the records to commit, or a refusal,
// and changes nothing itself.
#pragma once

#include <string>
#include <string_view>

#include "server/room/state.h"

namespace parlour::room {

// The config must have been through ResolveConfig.
Decision Create(const v1::Player& host, v1::Event::RoomCreated room, std::string password_hash);

Result<> CheckMayChat(const State& state, const v1::Player& player);

// It also takes a player off the waiting list.
Result<Decision> Leave(const State& state, const v1::Player& player);
Result<Decision> Chat(const State& state, const v1::Player& player, std::string_view text);

Result<Decision> SetAlerts(const State& state, const v1::Player& player,
                           const v1::AlertDestination& accepted);

Result<Decision> Move(const State& state, const v1::Player& caller,
                      const v1::SubmitMoveRequest& request, Time now, Random& random);

}  // namespace parlour::room
