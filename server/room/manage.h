// Decides what the host does to one player, and to the policy that keeps order among them.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

Result<Decision> Remove(const State& state, const v1::Player& host, const std::string& id_or_name);

Result<Decision> ManagePlayer(const State& state, const v1::Player& host,
                              const v1::ManagePlayerRequest& request, Random& random);

Result<> CheckPolicy(const v1::RoomPolicy& policy, const std::string& group);

// None if nothing changes.
Result<Records> ChangePolicy(const State& state, const v1::Player& host,
                             const v1::RoomPolicy& change);

}  // namespace parlour::room
