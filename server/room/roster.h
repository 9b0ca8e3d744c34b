// Who is in a group, and how its rooms follow changes to that.
#pragma once

#include <map>
#include <string>

#include "server/room/state.h"

namespace parlour::room {

struct Roster {
  struct Member {
    std::string name;  // In the list, shortened to fit a room.
    bool dropped = false;
    std::string whole_name;
  };

  PlayerList organisers;                  // The owner is first. A deleted group has none.
  std::map<std::string, Member> members;  // By player id. Those of a deleted group are dropped.

  // GUEST for an outsider, and unspecified for a dropped member, who may not even be a guest.
  std::string name;

  v1::GroupRole RoleOf(const std::string& player_id) const;
};

// Updates roles and names, puts out those who no longer belong, and replaces a host who is no
// longer an organiser. It closes the room of a deleted group.
Decision FollowRoster(const State& state, const Roster& roster);

}  // namespace parlour::room
