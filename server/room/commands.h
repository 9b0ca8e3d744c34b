// What each request to a room leads to, or why it is refused. None of these changes the room.
#pragma once

#include <string>
#include <string_view>

#include "server/room/state.h"

namespace parlour::room {

inline constexpr int kMostSeats = 64;

// Fills in the defaults of a config, or refuses it.
Result<v1::RoomConfig> SettleConfig(v1::RoomConfig config);

Decision Create(std::string id, std::string code, const v1::Player& host, v1::RoomConfig settled);

Result<Decision> Join(const State& state, const v1::Player& player, bool spectate,
                      int most_spectators);
Result<Decision> Leave(const State& state, const v1::Player& player);
Result<Decision> Chat(const State& state, const v1::Player& player, std::string_view text);

Result<Decision> StartMatch(const State& state, const v1::Player& player);
Result<Decision> EndRound(const State& state, const v1::Player& player,
                          const v1::EndRoundRequest& request);
Result<Decision> Move(const State& state, const v1::Player& player,
                      const v1::SubmitMoveRequest& request, Time now, Random& random);

}  // namespace parlour::room
