// What anyone's request to a room leads to, or why it is refused. None of these changes the room.
#pragma once

#include <string>
#include <string_view>

#include "server/room/state.h"

namespace parlour::room {

inline constexpr int kMostSeats = 64;

inline Refusal Removed() {
  return Refuse(reason::kRemoved, "The host has put you out of the room.");
}

// Fills in the defaults of a config, or refuses it.
Result<v1::RoomConfig> ResolveConfig(v1::RoomConfig config);

// The config must be settled.
Decision Create(const v1::Player& host, v1::Event::RoomCreated room, std::string password_hash);

// A private room is read only by those who are in it, and once it has closed by all who were. No
// room is read by those put out of it.
Result<> CheckMayRead(const State& state, const v1::Player& player);

// Whether the player must give the room's password to join.
bool NeedsPassword(const State& state, const v1::Player& player);

// Onlookers are those who watch without having joined.
Result<> CheckRoomToWatch(const State& state, int onlookers, int most_spectators);

// Whether this is the room for a player who asks for a quick match under a settled config.
bool AwaitsQuickMatch(const State& state, const v1::Player& player, const v1::RoomConfig& config);

Result<Decision> Join(const State& state, const v1::Player& player, bool spectate,
                      int most_spectators);
Result<Decision> Leave(const State& state, const v1::Player& player);
Result<Decision> Chat(const State& state, const v1::Player& player, std::string_view text);

Result<Decision> SetAlerts(const State& state, const v1::Player& player,
                           const v1::AlertDestination& accepted);

Result<Decision> Move(const State& state, const v1::Player& player,
                      const v1::SubmitMoveRequest& request, Time now, Random& random);

}  // namespace parlour::room
