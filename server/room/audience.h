// Who may read a room or make calls in it. `role` is what the player is to the room's group now:
// GUEST for an outsider, and unspecified for a dropped member or if there is no group.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

inline Refusal Removed() {
  return Refuse(reason::kRemoved, "The host has removed you from the room.");
}

inline bool AdmitsGuests(const State& state) {
  return state.order.policy.has_members_only() && !state.order.policy.members_only();
}

// Keeps outsiders from a group's room, where even a refusal could name a member.
Result<> CheckMayCall(const State& state, const std::string& player_id, v1::GroupRole role);

// A private room can be read only by those in it, and once it has closed by all who were. A group's
// room is private to a guest. A removed player cannot read the room, and an organiser always can.
Result<> CheckMayRead(const State& state, const std::string& player_id, v1::GroupRole role);

// A tournament's room shows the tournament's code, so its own short code must not open it to
// others.
Result<> CheckMayFindByOldCode(const State& state, const std::string& player_id,
                               v1::GroupRole role);

// Whether the player is an organiser of the tournament that made the room, and may watch it.
bool WatchesForTournament(const State& state, const std::string& player_id, v1::GroupRole role);

}  // namespace parlour::room
