// Decides who may join a room, and under what name.
#pragma once

#include <string>

#include "server/room/state.h"

namespace parlour::room {

struct Arrival {
  v1::Player player;      // Under the name that they may have in this room.
  std::string real_name;  // For the room's maker, if that name hides it and the maker may know it.
  v1::GroupRole role = v1::GROUP_ROLE_UNSPECIFIED;  // As in audience.h.
  bool in_makers_group = false;  // A member of a group that the room's maker runs or belongs to.
  bool spectate = false;
  std::string device;
  bool shares_device = false;
  int onlookers = 0;  // The streams of others who have not joined.
  int most_spectators = 0;
};

// If the host lets newcomers in one by one, this may only put the player on the waiting list. They
// are then no member afterwards, and should be given WaitingForHost.
Result<Decision> Join(const State& state, const Arrival& arrival, Random& random);

inline Refusal WaitingForHost() {
  return Refuse(reason::kWaitingForHost,
                "The host lets people in one by one, and has been asked. Join again in a moment.");
}

// Whether the player must give the room's password to join.
bool NeedsPassword(const State& state, const v1::Player& player, v1::GroupRole role);

// Checks the limit on spectators. `onlookers` counts the streams of those who have not joined.
Result<> CheckSpectatorLimit(const State& state, int onlookers, int most_spectators);

// Whether a player who asks for a quick match with this resolved config should be put in this room.
bool SuitsQuickMatch(const State& state, const v1::Player& player, const v1::RoomConfig& config);

}  // namespace parlour::room
